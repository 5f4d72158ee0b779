#version 450
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_explicit_arithmetic_types_int32 : require
// Any explicit arithmetic type brings the conversions of the types that are only stored.
// args: --target-env=vulkan1.1
// lacks: OpCapability (Float16|Int16)
// input: 0xfffe3c00
// expect: 0xfffe3c00 1.0 -2
layout(binding = 0) buffer Data { float16_t small_float; int16_t small_int; float wide_float; int wide_int; };
int same(int value) { return value; }
void main() {
  wide_float = small_float;
  wide_int = same(small_int);
}
