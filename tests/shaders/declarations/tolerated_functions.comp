#version 450
// args: -Wpedantic --target-env=vulkan1.2
// args: -Wpedantic --target-env=vulkan1.2 -fkeep-uncalled
// input: 0 0x00070003
// expect: 7
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_control_flow_attributes : require
layout(binding = 0) buffer Data { uint result; uint16_t halves[]; };
struct Textured { sampler2D map; };
sampler2D never_defined();  // warning[opaque-result]: 'sampler2D'
void never_called(out Textured t) {}  // warning[opaque-output-parameter]: 'Textured'
void same_names(int a, int a);  // warning[redefinition]: 'a'
uint16_t gl_half(uint i) { return halves[i]; }  // warning[storage-only-result]: 'uint16_t' // warning[reserved-prefix]: 'gl_half'
void main() {
  [[dependency_length(1.5)]] for (int i = 0; i < 1; ++i) {  // warning[attribute-value]: a constant integer
    result = uint(gl_half(1u));
  }
}
