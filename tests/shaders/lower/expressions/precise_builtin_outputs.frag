#version 450
#extension GL_ARB_sparse_texture2 : require
// `precise` reaches back through the outputs of built-in functions.
// has: OpDecorate (%\w+) NoContraction[\s\S]*^\s*\1 = OpFMul\b
// has: OpDecorate (%\w+) NoContraction[\s\S]*^\s*\1 = OpFSub\b
// lacks: OpDecorate (%\w+) NoContraction[\s\S]*^\s*\1 = OpFDiv\b
layout(binding = 0) uniform sampler2D map;
layout(location = 0) in vec2 at;
layout(location = 0) out vec4 color;
void main() {
  precise float integral;
  precise vec4 texel;
  float loose;
  modf(at.x * at.y, integral);
  sparseTextureARB(map, at - 1.0, texel);
  modf(at.x / at.y, loose);
  color = vec4(texel.xy, integral, loose);
}
