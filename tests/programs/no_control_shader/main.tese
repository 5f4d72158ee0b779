#version 400
layout(quads) in;
in float height[], unread[];
in Corner { vec2 place; } corners[];
out vec4 shade;

void main() {
  vec2 at = gl_TessCoord.xy;
  gl_Position = mix(mix(gl_in[0].gl_Position, gl_in[1].gl_Position, at.x),
                    mix(gl_in[2].gl_Position, gl_in[3].gl_Position, at.x), at.y);
  float total = 0.0;
  for (int index = 0; index < gl_PatchVerticesIn; ++index) {
    total += height[index] + 0.125;
  }
  shade = vec4(at * at, total + corners[2].place.y, gl_TessLevelOuter[3] / 8.0);
}
