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
// The encodings of the OCP specifications, as their tables give them.
// expect: 0x3fc0 0x3e 0x7e 0xb8 0x81 0xc0 0x72 1.5 -6.0 28.0 0.125 26.0
layout(binding = 0) buffer Data { uint bits[7]; float values[5]; };
void main() {
  bits[0] = bfloat16BitsToUintEXT(bfloat16_t(1.5));
  bits[1] = floate5m2BitsToUintEXT(floate5m2_t(1.5));
  bits[2] = floate4m3BitsToUintEXT(floate4m3_t(448));
  bits[3] = floate4m3BitsToUintEXT(floate4m3_t(-1));
  bits[4] = floatue8m0BitsToUintEXT(4.0fue8m0);
  bits[5] = floatmxint8BitsToUintEXT(floatmxint8_t(-1));
  bits[6] = packFloat2xfe2m1EXT(fe2m1vec2(1, 6));
  values[0] = unpackFloat2xfe2m1EXT(uint8_t(0xf3)).x;
  values[1] = unpackFloat8xfe2m1EXT(0xf0000000u)[7];
  values[2] = 28.0fe3m2;
  values[3] = 0.125fe2m3;
  values[4] = dot(bf16vec2(2, 4), bf16vec2(3, 5));
}
