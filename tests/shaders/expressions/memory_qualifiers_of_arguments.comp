#version 450
layout(binding = 0, r32f) uniform readonly image2D source;
layout(binding = 2) readonly buffer Spring { float spring; };
void take(image2D any) {}
void main() {
  take(source);  // error[memory-qualifier-dropped]: the argument is 'readonly', so the parameter must be too
  spring = 1.0;  // error[write-to-read-only]: it is 'readonly'
}
