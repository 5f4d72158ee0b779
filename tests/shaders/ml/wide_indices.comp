#version 460
#extension GL_EXT_shader_64bit_indexing : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
// args: --target-env=vulkan1.3
#pragma shader_64bit_indexing
#pragma promote_uint32_indices
// has: OpExecutionMode %main Shader64BitIndexingEXT
// has: OpArrayLength %ulong
// has: OpUConvert %ulong
layout(binding = 0) buffer Data { uint next; int64_t values[]; };
void main() { values[values.length64() - 1] = values[next] + vec3(0).length64(); }
