#version 450
// A discarded fragment writes nothing more, and leaves a loop that has no other end.
layout(location = 0) out vec4 color;
layout(binding = 0) buffer Data { uint before; uint after; };
float checked(int x) { if (x == 1) { discard; } return 2.0; }
void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  atomicAdd(before, 1u);
  color = vec4(checked(pixel.x));
  for (int i = 0; pixel.y == 2; ++i) { if (i == 3) { discard; } }
  atomicAdd(after, 1u);
}
