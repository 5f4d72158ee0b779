#version 310 es
// A compound assignment computes at the higher of its operands' precisions.
// lacks: OpDecorate (%\w+) RelaxedPrecision[\s\S]*^\s*\1 = Op(FAdd|IMul|ShiftLeftLogical|VectorTimesScalar)\b
// has: OpDecorate (%\w+) RelaxedPrecision[\s\S]*^\s*\1 = OpFSub\b
precision mediump float;
layout(location = 0) in highp float wide;
layout(location = 1) in vec2 narrow;
layout(location = 2) flat in highp int steps;
layout(location = 0) out vec3 color;
void main() {
  vec2 sum = narrow;
  sum.x += wide;
  sum *= wide;
  sum -= narrow;
  mediump int count = 3;
  count *= steps;
  count <<= steps;
  color = vec3(sum, count);
}
