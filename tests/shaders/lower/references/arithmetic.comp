#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_buffer_reference_uvec2 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
// args: --target-env=vulkan1.2
// A block of 12 bytes with an alignment of 8 has a stride of 16.
// expect: 3 48 0 0  0 11 0 0  22 0 0 0  0 0 33 0
layout(buffer_reference, buffer_reference_align = 8) buffer Triple { int a, b, c; };
layout(push_constant) uniform Push { Triple first; };
void main() {
  Triple last = first + 3;
  last.c = 33;
  first[1].b = 11;
  Triple moving = last;
  moving -= 1;
  moving.a = 22;
  first.a = int(last - first);
  Triple(uvec2(first)).b = int(uvec2(last).x - uvec2(first).x);
}
