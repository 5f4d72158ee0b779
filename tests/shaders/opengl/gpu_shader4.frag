#version 120
// args: --dialect=gl
// color: 2 1 6 5
#extension GL_EXT_gpu_shader4 : require
#extension GL_ARB_shading_language_420pack : require
layout(binding = 3) uniform sampler2D grid;
varying out vec4 color;
unsigned int low_bits(unsigned int value) { return value & 3u; }
void main() {
  ivec2 size = textureSize2D(grid, 0);
  color = texelFetch2DOffset(grid, ivec2(low_bits(unsigned int(5)), size.x % 3), 0, ivec2(1, 0));
  color.a = round(2.5) + truncate(3.9);
}
