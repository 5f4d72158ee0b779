#version 150
layout(origin_upper_left) in vec4 gl_FragCoord;
flat in vec4 last_tint;
out vec4 bright, pair[2];

void main() {
  bright = last_tint;
  pair[0] = gl_FragCoord / 48.0;
  pair[1] = vec4(gl_FrontFacing);
}
