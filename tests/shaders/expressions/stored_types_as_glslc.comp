#version 450
#extension GL_EXT_shader_16bit_storage : require
// args: -Wpedantic --target-env=vulkan1.1
// has: OpCapability Int16
// input: 0x00030002
// expect: 0x00030005 0x00030003 0x00090009
layout(binding = 0) buffer Data { uint16_t sum, step; u16vec2 pair, nines; };
void main() {
  sum += step;  // warning[feature-unavailable]: an operation on 'uint16_t'
  pair = step.xx;  // warning[feature-unavailable]: swizzling
  nines = u16vec2(9u);  // warning[feature-unavailable]: assembling
}
