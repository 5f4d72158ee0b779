#version 450
#extension GL_ARB_gpu_shader_int64 : require
#extension GL_EXT_scalar_block_layout : require
// opengl: glsl430
// input: 3 4 0 0x40080000
// expect: 0 64 0 0x40180000 _ _ 0 0xc0080000
layout(binding = 0, scalar) buffer Data { uint64_t whole; double real; int small; ivec3 unused; };
layout(binding = 0) buffer Natural { uvec4 skipped; double first; double negated; };
void main() {
  negated = -real;
  real *= double(uint(whole) - 1u);
  whole = (whole >> 32ul) << uint64_t(36);
}
