#version 450
// 16-bit floats keep their places, in a layout that WGSL has and in one that it lacks.
// args: --target-env=vulkan1.2
// input: 0x40003c00 0x44004200 0x46004500 0x48004700
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
#extension GL_EXT_scalar_block_layout : require
layout(binding = 1, scalar) uniform Source { float16_t first; f16vec3 triple; float16_t list[4]; };
layout(binding = 0) buffer Target { f16vec2 pairs[2]; float results[]; };
void main() {
  results[4] = float(first + triple.z * list[uint(pairs[0].y)]);
  results[5] = float(mod(pairs[1], pairs[0] + 0.5hf).y);
}
