#version 310 es
// A texel has its sampler's precision. A lowp count must not relax the bits that it counts.
// has: OpDecorate %(\d+) RelaxedPrecision[^]*%\1 = OpImageSampleImplicitLod
// lacks: OpDecorate %(\d+) RelaxedPrecision[^]*%\1 = Op(BitCount|ImageQuerySizeLod|BitFieldUExtract)
precision highp float;
layout(binding = 0) uniform mediump sampler2D tex;
layout(location = 0) in vec2 at;
layout(location = 1) flat in highp uint bits;
layout(location = 2) flat in mediump int offset;
layout(location = 0) out vec4 color;
void main() {
  color = texture(tex, at);
  color.x = float(bitCount(bits));
  color.y = float(textureSize(tex, 0).x);
  color.z = float(bitfieldExtract(0xffff0000u, offset, 20));
}
