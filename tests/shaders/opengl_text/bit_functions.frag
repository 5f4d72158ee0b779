#version 450
// The functions that GLSL 3.30 and ESSL 3.00 lack are written out. Each pixel tries other bits.
// opengl: glsl330 glsl450 essl300 essl310
// input: 0 1 0xffffffff 0x80000000 0x7fffffff 0x12345678 0xdeadbeef 0x00010000
// input: 0x3c00fbff 0x00018400 0x80 0xfffffffe 0x7f80817f 0x8000 0x55555555 0x03ff0400
layout(binding = 1) uniform Words { uvec4 words[4]; };
layout(location = 0) out vec4 color;

uint hash = 0u;
void add(uint value) { hash = (hash ^ value) * 16777619u + (hash >> 13); }
void add(int value) { add(uint(value)); }
void add(uvec2 value) { add(value.x); add(value.y); }
void add(ivec2 value) { add(uvec2(value)); }
float take() {
  float digest = float((hash ^ (hash >> 12) ^ (hash >> 24)) & 0xfffu);
  hash = 0u;
  return digest;
}

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  uint u = words[at.y][at.x];
  uvec2 pair = uvec2(u, words[at.x][at.y] * 77u);
  ivec2 signed_pair = ivec2(pair);
  int offset = at.x * 4;
  int bits = at == ivec2(0, 3) ? 32 : at.y * 5;

  add(bitCount(u)); add(bitCount(signed_pair));
  add(findLSB(u)); add(findLSB(signed_pair));
  add(findMSB(pair)); add(findMSB(signed_pair)); add(findMSB(int(u)));
  add(bitfieldReverse(pair)); add(bitfieldReverse(int(u)));
  // The lowest precision of ESSL would not hold this.
  add(bitCount(u) * 100003);
  color.x = take();

  add(bitfieldExtract(pair, offset, bits)); add(bitfieldExtract(signed_pair, offset, bits));
  add(bitfieldInsert(u, pair.y, offset, bits)); add(bitfieldInsert(signed_pair, ivec2(-1, 5), offset, bits));
  add(mix(pair, pair.yx, bvec2(at.x > 1, at.y > 1)));
  add(uvec2(mix(bvec2(at), bvec2(at.yx), bvec2(u & 1u, u & 2u))));
  color.y = take();

  uvec2 carry, high, low;
  ivec2 signed_high, signed_low;
  add(uaddCarry(pair, pair.yx, carry)); add(carry);
  add(usubBorrow(pair, pair.yx, carry)); add(carry);
  umulExtended(pair, pair.yy, high, low); add(high); add(low);
  imulExtended(signed_pair, signed_pair.yy, signed_high, signed_low); add(signed_high); add(signed_low);
  color.z = take();

  vec4 parts = vec4(at.x - 2, at.y - 1, at.x * at.y, -at.x) * 0.37;
  add(packUnorm4x8(parts)); add(packSnorm4x8(parts));
  add(packUnorm2x16(parts.xy)); add(packSnorm2x16(parts.xw));
  add(packUnorm4x8(unpackUnorm4x8(u))); add(packSnorm4x8(unpackSnorm4x8(u)));
  add(packUnorm2x16(unpackUnorm2x16(u))); add(packSnorm2x16(unpackSnorm2x16(u)));
  vec2 halves = unpackHalf2x16(u & 0xfbfffbffu);
  add(floatBitsToUint(halves)); add(packHalf2x16(halves));
  ivec2 exponent;
  add(floatBitsToUint(frexp(vec2(at) * 3.5, exponent))); add(exponent);
  add(floatBitsToUint(ldexp(vec2(1.5, -3.0), at * 40 - 60)));
  add(floatBitsToUint(fma(vec2(at), vec2(3.0), vec2(0.5))));
  color.w = take();
}
