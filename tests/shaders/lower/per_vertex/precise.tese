#version 450
// Only the product and the sum reach the position.
// count: 2 NoContraction
// lacks: Invariant
layout(quads) in;
layout(location = 0) out vec4 shade;
precise gl_Position;
void main() {
  vec4 scaled = gl_in[0].gl_Position * gl_TessCoord.x;
  shade = scaled - gl_in[2].gl_Position;
  gl_Position = scaled + gl_in[1].gl_Position;
}
