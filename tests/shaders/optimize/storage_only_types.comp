#version 450
#extension GL_EXT_shader_16bit_storage : require
// Folding must not make a constant of a type that the device can only store.
// args: -O
// lacks: OpCapability (Float|Int)16
// has: OpFConvert
layout(binding = 0) buffer Data { float16_t real; uint16_t whole; };
void main() {
  float one = 1.0;
  uint two = 2;
  real = float16_t(one);
  whole = uint16_t(two);
}
