#version 460
#extension GL_EXT_bfloat16 : require
#extension GL_EXT_float_e5m2 : require
#extension GL_EXT_float_e4m3 : require
#extension GL_EXT_float_e2m1 : require
#extension GL_EXT_float_e3m2 : require
#extension GL_EXT_float_e2m3 : require
#extension GL_EXT_float_ue8m0 : require
#extension GL_EXT_float_mxint8 : require
#extension GL_EXT_long_vector : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
// args: --target-env=vulkan1.3
// count: 3 SaturatedToLargestFloat8NormalConversionEXT
// has: OpCapability BFloat16DotProductKHR
// has: OpBitcastExtractEXT %v2\w+ %\w+ %uint_2
// has: OpBitcast %v3ushort
layout(binding = 0) buffer Data { bf16vec2 pair; fe4m3vec2 narrow; floate5m2_t wide; u8vec2 bytes; u16vec3 packed; float sum; };
void main() {
  saturatedConvertEXT(narrow, pair);
  saturatedConvertEXT(wide, 1e9);
  sum = wide;
  saturatedConvertEXT(wide, packed.x);
  pair.x = dot(dot(pair, pair), pair.y);
  sum += pair.x;
  fe3m2vec2 six_bits = bitcastExtractfe3m2EXT(bytes, 2);
  packed = packFloat8xfe3m2EXT(vector<floate3m2_t, 8>(six_bits, six_bits, six_bits, six_bits));
  narrow = unpackFloat2xfe2m1EXT(bytes.x);
}
