#version 310 es
// has: OpDecorate %medium RelaxedPrecision
// lacks: OpDecorate %(high|outer) RelaxedPrecision
precision highp float;
layout(location = 0) out vec4 color;
void main() {
  {
    precision mediump float;
    float medium = color.x;
    highp float high = medium;
    color.y = high;
  }
  float outer = color.y;
  color.z = outer;
}
