#version 450
// As in glslc, though GLSL says that this reads.
// input: 5
// expect: 11
layout(binding = 0) writeonly buffer Data { int value; };
void main() {
  value *= 2;
  value += 1;
}
