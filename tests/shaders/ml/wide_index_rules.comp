#version 460
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
// args: --target-env=vulkan1.3
layout(binding = 0) buffer Data { int values[]; };
void main() {
  values[1l] = 0;  // error[feature-unavailable]: GL_EXT_shader_64bit_indexing
  values.length64();  // error[feature-unavailable]: GL_EXT_shader_64bit_indexing
}
