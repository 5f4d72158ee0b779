#version 460
// A NaN that folding makes has the same bits on every processor.
// expect: 0x7fc00000 0x7fc00000 0x7fc00000 0xffc00000
layout(binding = 0) buffer Data { uvec4 bits; };
void main() {
  bits = floatBitsToUint(vec4(0.0 / 0.0, sqrt(-1.0), normalize(vec2(0)).x, -(0.0 / 0.0)));
}
