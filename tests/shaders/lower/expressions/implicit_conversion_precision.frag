#version 310 es
#extension GL_EXT_shader_implicit_conversions : require
// A mediump integer is converted exactly. A mediump float still decides what follows.
// lacks: OpDecorate (%\w+) RelaxedPrecision[\s\S]*^\s*\1 = Op(ConvertSToF|FAdd)\b
// has: OpDecorate (%\w+) RelaxedPrecision[\s\S]*^\s*\1 = OpFMul\b
layout(location = 0) flat in mediump int column;
layout(location = 1) in mediump float weight;
layout(location = 0) out highp vec2 color;
void main() {
  color.x = column + 0.5;
  color.y = column * weight;
}
