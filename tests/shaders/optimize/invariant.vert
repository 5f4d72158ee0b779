#version 450
// An invariant output must not depend on what the optimiser happens to know.
// args: -O
// has: Invariant
// has: OpFAdd
layout(location = 0) in vec4 position;
invariant gl_Position;
void main() {
  vec4 offset = vec4(0);
  gl_Position = position + offset;
}
