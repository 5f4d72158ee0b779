#version 450
#extension GL_ARB_sparse_texture_clamp : require
// args: -Wpedantic
// has: ConstOffset
layout(binding = 0) uniform sampler2D map;
layout(location = 0) out vec4 color;
void main() {
  color = textureOffsetClampARB(map, vec2(0), ivec2(20, 0), 1.0);  // warning[texel-offset-out-of-range]: 20 is outside
}
