#version 450
// Qualifiers that mean nothing where they stand have no effect on the module.
// args: -Wpedantic
// color: 1.0 2.0 3.0 4.0
// lacks: RelaxedPrecision|Coherent|Centroid|NonUniform
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_spirv_intrinsics : require
layout(std140) precise uniform;  // warning[qualifier-ignored]: 'precise' has no effect
layout(binding = 1) uniform mediump Settings {  // warning[qualifier-ignored]: 'mediump'
  float bias;
};
layout(location = 0) spirv_literal out vec4 color;  // warning[qualifier-ignored]: 'spirv_literal'
smooth float first = 1.0;  // warning[qualifier-ignored]: 'smooth'
nonuniformEXT first;  // warning[qualifier-ignored]: 'nonuniformEXT'
centroid float second() { return 2.0; }  // warning[qualifier-ignored]: 'centroid'
float third(const void) {  // warning[void-parameter]: 'void'
  return 3.0;
}
void main() {
  coherent float fourth = 4.0, zero = bias;  // warning[qualifier-ignored]: 'coherent'
  color = vec4(first, second(), third(), fourth + zero);
}
