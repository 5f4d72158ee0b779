#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
// Vulkan has the bit instructions only for 32-bit integers.
// args: --target-env=vulkan1.2
// input: 0 0x110 -8 0
// expect: _ _ _ _  2 36 40 -1 -1 2 3 63  5 2 7 0x1f 3 -2 0xfa
layout(binding = 0) buffer Data {
  uint low, high;
  int negative, zero;
  int results[];
};
void main() {
  uint64_t wide = pack64(uvec2(low, high));
  results[0] = int(bitCount(wide));
  results[1] = int(findLSB(wide));
  results[2] = int(findMSB(u64vec2(0, wide)).y);
  results[3] = int(findLSB(int64_t(zero)));
  results[4] = int(findMSB(int64_t(zero) - 1));
  results[5] = int(findMSB(int64_t(negative)));
  results[6] = int(findLSB(int64_t(negative)));
  results[7] = int(findMSB(uint64_t(int64_t(negative))));

  int8_t narrow = int8_t(negative);
  results[8] = bitCount(narrow);
  results[9] = findMSB(narrow);
  results[10] = findMSB(uint8_t(narrow));
  results[11] = bitfieldReverse(narrow);
  results[12] = findLSB(i16vec2(narrow)).y;
  results[13] = bitfieldExtract(narrow, int8_t(2), int8_t(4));
  results[14] = bitfieldInsert(uint8_t(narrow), uint8_t(1), int8_t(1), int8_t(2));
}
