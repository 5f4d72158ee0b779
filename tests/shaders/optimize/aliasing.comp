#version 450
// Two buffers may be the same memory, even if one is read-only.
// args: -O
// opengl: glsl430
// input: 3
// expect: 9 3 8 1
layout(binding = 0) readonly buffer Source { int source; };
layout(binding = 0) buffer Target { int target; int before; int after; int between; };
void main() {
  before = source;
  target = 8;
  after = source;
  target = 1;
  between = source;
  target = 9;
}
