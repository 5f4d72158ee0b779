#version 450
#extension GL_EXT_shader_64bit_indexing : require
#extension GL_ARB_gpu_shader_int64 : require
#pragma promote_uint32_indices
// args: --target-env=vulkan1.3
// has: OpAccessChain .* %ulong_3000000000$
// has: OpAccessChain .* %ulong_5000000000$
layout(binding = 0) buffer Huge { uint cells[]; };
void main() { cells[3000000000u] = cells[5000000000ul]; }
