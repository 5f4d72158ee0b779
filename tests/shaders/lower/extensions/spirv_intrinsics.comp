#version 450
#extension GL_EXT_spirv_intrinsics : require
// input: 0xF0 2.5
// expect: 0xF0 2.5  4 0.5 2.0 7
// has: OpDecorate %data Aliased
layout(binding = 0) spirv_decorate(20) buffer Data { int bits; float real; int count; float fraction; float whole; int lane; } data;
spirv_instruction(id = 205) int count_bits(int value);
spirv_instruction(set = "GLSL.std.450", id = 35) float split(float value, spirv_by_reference float whole);
spirv_instruction(id = 81) int extract(ivec2 vector, spirv_literal int index);
void main() {
  float whole;
  data.count = count_bits(data.bits);
  data.fraction = split(data.real, whole);
  data.whole = whole;
  data.lane = extract(ivec2(data.bits, 7), 1);
}
