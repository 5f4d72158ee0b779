#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
// args: --target-env=vulkan1.2
// input: -2 0
// expect: -2 0  -2 -1  0xFFFFFFFE 0  254 -2 65534 1
layout(binding = 0) buffer Data { int given; uint64_t from_signed; int64_t from_unsigned; int r[]; };
void main() {
  from_signed = uint64_t(given);
  from_unsigned = int64_t(uint(given));
  r[0] = int(uint8_t(given));
  r[1] = int(int8_t(from_signed));
  r[2] = int(uint16_t(int8_t(given)));
  r[3] = int(bool(int16_t(given)));
}
