#version 450
layout(binding = 0, r32f) uniform readonly image2D source;
layout(binding = 1) writeonly buffer Sink { float sink; };
layout(binding = 2) readonly buffer Spring { float spring; };
void take(image2D any) {}
void main() {
  take(source);  // error: the argument is 'readonly', so the parameter must be too
  float copy = sink;  // error: it is 'writeonly'
  spring = 1.0;  // error: it is 'readonly'
}
