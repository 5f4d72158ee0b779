#version 460
// What GLSL leaves undefined has glslc's value, so that a block has the same size with either.
// expect: 0x7fffffff 7 -7 6 -32 0xffffffff 7 32 3
layout(binding = 0) buffer Data { int whole[5]; uint natural[3]; int length_of_it; };
shared float sized[(1 << 33) + 1];
void main() {
  whole = int[](-7 / 0, 7 % 0, -7 % 0, 3 << 33, -64 >> 33);
  natural = uint[](7u / 0u, 7u % 0u, 64u >> 33u);
  length_of_it = sized.length();
}
