#version 310 es
precision highp float;
precision highp vec2;  // error[default-precision-type]: only for 'float', 'int' and opaque types
float unsized[];  // error[array-needs-size]: needs a size or an initializer
layout(binding = 0, rgba8) uniform highp image2D both_ways;  // error[image-needs-access]: must be 'readonly' or 'writeonly'
layout(binding = 1) uniform highp readonly image2D unformatted;  // error[image-needs-format]: needs a format
layout(binding = 2) uniform Grid { float cell; } grids[2][2];  // error[block-array-dimensions]: has one dimension
layout(location = 0) in float shade = 1.0;  // error[initializer-not-allowed]: cannot have an initializer
layout(location = 1) invariant in float steady;  // error[qualifier-not-allowed]: 'invariant'
void main() {
  void local();  // error[function-not-global]: only at global scope
}
