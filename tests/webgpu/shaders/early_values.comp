#version 450
// What WGSL would fault in a const-expression may stand in code that never runs.
// input: 0 5
// specialize: 0 0
layout(constant_id = 0) const int kDivisor = 2;
layout(constant_id = 1) const int kIndex = 9;
layout(binding = 0) buffer Data { int never; int x; int results[8]; float reals[8]; };
const float kInfinity = 1.0 / 0.0;
float table[] = float[](1.0, kInfinity, -kInfinity);
void main() {
  int zero = 0, far = 40, past = 7, minus = -1;
  float huge = 3e38, none = 0.0, low = 2.0, high = 1.0;
  int list[4] = int[](1, 2, 3, 4);
  vec2 pair = vec2(x);
  if (never != 0) {
    results[0] = x / zero + x % zero + (x << far) + (x >> far) + list[past] + list[minus] + 1 / zero;
    results[1] = x / kDivisor + 7 / kDivisor + list[kIndex] + (1 << kIndex * 8) + bitfieldExtract(x, far, past);
    reals[0] = huge * huge + none / none + sqrt(-low) + log(none) + pow(-low, 0.5) + pair[past] + acos(low);
    reals[1] = clamp(pair.x, low, high) + smoothstep(low, low, pair.x) + ldexp(pair.x, far * far) + 1.0 / kDivisor;
    reals[2] = normalize(vec2(none)).x + unpackHalf2x16(packHalf2x16(vec2(huge))).x + intBitsToFloat(minus);
  }
  results[2] = 2147483647 + x - (-2147483647 - 1);
  results[3] = int(isinf(table[x - 4])) + 2 * int(isnan(table[x - 4] + table[x - 3]));
  reals[3] = kInfinity;
  reals[4] = 3.402823466e+38;
  reals[5] = 1.17549435e-38;
  reals[6] = 7.038531e-26;
}
