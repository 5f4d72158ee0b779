#version 450
// args: -fzero-initialize
// color: 3 0 0 0
layout(location = 0) out vec4 color;
struct Tally { float counts[2]; };
Tally global;

void never_writes(out float value) {}
float sometimes_returns(float x) { if (x < 0) { return 9.0; } }

void main() {
  for (int i = 0; i < 3; ++i) {
    float fresh;
    color.x += ++fresh;
    float given = 7;
    never_writes(given);
    color.y += given;
  }
  color.z += global.counts[1] + sometimes_returns(gl_FragCoord.x);
}
