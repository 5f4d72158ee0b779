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
struct Nibble { floate2m1_t value; };
layout(location = 0) in bfloat16_t given;  // error[varying-type]: cannot hold this kind of float
layout(binding = 0) buffer Data { Nibble nibble; };  // error[block-member-type]: a block cannot hold a 'Nibble'
void main() {
  bfloat16_t half_range;
  floatue8m0_t scale;
  floate4m3_t narrow;
  float wide;
  half_range + half_range;  // error[invalid-operands]: invalid operands
  wide < half_range;  // error[invalid-operands]: invalid operands
  half_range = wide;  // error[assignment-type-mismatch]: cannot assign
  wide = scale;  // error[assignment-type-mismatch]: cannot assign
  bool(half_range);  // error[storage-float-conversion]: no conversion to or from 'bool'
  floate2m1_t(wide);  // error[storage-float-conversion]: only a constant converts to a microscaling type
  int(scale);  // error[storage-float-conversion]: converts only to other floats
  saturatedConvertEXT(wide, wide);  // error[saturated-conversion-types]: a result of 'floate5m2_t' or 'floate4m3_t'
  saturatedConvertEXT(narrow, vec2(1));  // error[saturated-conversion-types]: a value of the result's shape
  saturatedConvertEXT(narrow, narrow);  // error[saturated-conversion-types]: of another type than the result's
}
