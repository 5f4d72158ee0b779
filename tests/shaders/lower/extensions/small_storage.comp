#version 450
#extension GL_EXT_shader_8bit_storage : require
#extension GL_EXT_shader_16bit_storage : require
// Storage alone must not need the capabilities for arithmetic.
// args: --target-env=vulkan1.2
// input: 0x3C00FEFF
// expect: 0x3C00FEFF  0x400007FE  -1 254
// lacks: OpCapability (Int8|Int16|Float16)$
struct Small { int8_t low; uint8_t high; float16_t real; };
layout(binding = 0) buffer Data { Small given; Small made; int extended; uint padded; };
void main() {
  made.low = int8_t(int(given.low) - 1);
  made.high = uint8_t(7);
  made.real = float16_t(float(given.real) * 2);
  extended = int(given.low);
  padded = uint(given.high);
}
