#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
// args: -Wall
layout(binding = 0) buffer Data { int n; ivec2 pair; float x; int64_t wide; };
layout(constant_id = 0) const int kSpecialized = 0;
const int kNone = 0;
const int kFolded = 1 + 4 / kNone; // warning[division-by-zero]: division by zero
void main() {
  n %= 0; // warning[division-by-zero]: remainder of a division by zero
  pair = pair / ivec2(1, 0); // warning[division-by-zero]: a zero component
  x /= -0.0; // warning[division-by-zero]: by zero
  n = n << 32; // warning[shift-count]: shift by 32, but 'int' can be shifted by 31 at most
  n = 1 << 40; // warning[shift-count]: shift by 40
  pair >>= ivec2(1, -1); // warning[shift-count]: the negative count -1
  wide <<= 64; // warning[shift-count]: by 63 at most

  n = n / kSpecialized + (n << 31);
  wide <<= 32;
  x = 1.0 / 0.0;
  n = kNone != 0 ? n / kNone : 0;
  n = kNone == 0 ? 0 : 8 / kNone;
  if (kNone > 0 && n % kNone == 0) n = 0;
  if (kNone > 0) n >>= kNone - 1;
  if (kNone == 0) return;
  n /= kNone;
}
