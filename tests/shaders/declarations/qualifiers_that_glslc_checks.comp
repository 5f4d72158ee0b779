#version 450
// glslc passes over many a misplaced qualifier, but not these.
volatile void helper() {}  // error[qualifier-not-allowed]: 'volatile'
patch void other() {}  // error[qualifier-not-allowed]: 'patch'
readonly float plain;  // error[qualifier-not-allowed]: 'readonly'
coherent struct Bare { int member; };  // error[qualifier-not-allowed]: 'coherent'
layout(binding = 0) coherent uniform sampler2D picture;  // error[qualifier-not-allowed]: 'coherent'
layout(binding = 1) buffer Data {
  flat int word;  // error[qualifier-not-allowed]: 'flat'
  layout(constant_id = 1) int fixed_word;  // error[layout-not-allowed]: 'constant_id'
};
layout(constant_id = 2) in;  // error[layout-not-allowed]: 'constant_id'
layout(local_size_x = 1) out;  // error[layout-not-allowed]: 'local_size_x'
layout(local_size_x = 64) void;  // error[layout-not-allowed]: on a type
void main() {}
