#version 450
// Integer operations take each sign and each width of shift.
// input: -7 3 0xfffffff0 0x80000001 0x12345678 5
layout(binding = 0) buffer Data { int a; int b; uint u; uint v; uint w; int bits; uint results[]; };
uint count = 0;
void put(uint x) { results[count++] = x; }
void put(int x) { put(uint(x)); }
void put(uvec2 x) { put(x.x); put(x.y); }
void main() {
  put(a / b); put(u / uint(b)); put(u % v); put(-a % b); put(-u); put(~a);
  put(a >> b); put(u >> b); put(a << u % 8); put(uvec2(ivec2(a, b) >> bits)); put(uvec2(u, v) << ivec2(b, bits));
  put(findMSB(a)); put(findMSB(u)); put(findLSB(u)); put(findMSB(b - 3)); put(bitCount(u)); put(bitfieldReverse(a));
  put(bitfieldExtract(a, b, bits)); put(bitfieldExtract(w, b, bits)); put(bitfieldInsert(u, w, b, bits));
  uint carry, high, low;
  put(uaddCarry(u, v, carry)); put(carry); put(usubBorrow(v, u, carry)); put(carry);
  umulExtended(u, w, high, low); put(high); put(low);
  ivec2 highs, lows;
  imulExtended(ivec2(a, v), ivec2(w, u), highs, lows); put(uvec2(highs)); put(uvec2(lows));
  put(abs(a)); put(sign(a)); put(clamp(a, -b, b)); put(max(u, v));
  put(uvec2(mix(ivec2(a), ivec2(b), lessThan(uvec2(u, w), uvec2(v)))));
  put(uvec2(bvec2(a < b, b > bits)));
  put(packUnorm4x8(unpackUnorm4x8(w).wzyx)); put(packHalf2x16(unpackHalf2x16(w).yx));
}
