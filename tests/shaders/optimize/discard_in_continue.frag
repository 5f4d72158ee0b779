#version 450
// A function that discards stays a call in a loop's step, and is inlined elsewhere.
// args: -O
// color: 1.0 0.0 0.0 1.0
// count: 1 OpFunctionCall
// count: 2 OpKill
layout(location = 0) out vec4 color;
int step_or_discard(int i) {
  if (gl_FragCoord.x > 100.0) discard;
  return i + 1;
}
void main() {
  color = vec4(0, 0, 0, 1);
  for (int i = step_or_discard(0); i < 3; i = step_or_discard(i)) color.r += 0.5;
}
