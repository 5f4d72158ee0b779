#version 450
// input: 0xfffffff0 0x20 -8
// expect: _ _ _  0x10 1  0x30 1  0x1f 0xfffffe00  -1 -256  -2 14 0xfffff5f0 0x04000000 28 5 2 31
layout(binding = 0) buffer Data {
  uint big, small;
  int negative;
  uint sum, carry, difference, borrow, high, low;
  int signed_high, signed_low, signed_field;
  uint field, inserted, reversed;
  int count, lowest, signed_highest, highest;
};
void main() {
  sum = uaddCarry(big, small, carry);
  difference = usubBorrow(small, big, borrow);
  umulExtended(big, small, high, low);
  imulExtended(negative, int(small), signed_high, signed_low);
  signed_field = bitfieldExtract(negative, 2, 4);
  field = bitfieldExtract(uint(negative), 2, 4);
  inserted = bitfieldInsert(big, 5u, 8, 4);
  reversed = bitfieldReverse(small);
  count = bitCount(big);
  lowest = findLSB(small);
  signed_highest = findMSB(negative);
  highest = findMSB(big);
}
