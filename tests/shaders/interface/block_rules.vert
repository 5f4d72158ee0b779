#version 450
in Attributes { vec4 position; };  // error[block-at-end-of-pipeline]: cannot be blocks
layout(location = 0, std140) out Packed { vec4 a; };  // error[block-has-no-memory-layout]: has no memory layout
layout(binding = 0) uniform Mixed { buffer vec4 b; };  // error[member-storage]: a member's storage must be its block's
layout(binding = 1) uniform Twice { vec4 c; };
layout(binding = 2) uniform Twice { vec4 d; };  // error[block-redefinition]: redefinition of block 'Twice'
layout(binding = 3) buffer Ragged { float e[2][]; };  // error[inner-array-unsized]: only the outermost dimension
out Partial { layout(location = 4) vec4 f; vec4 g; };  // error[member-needs-location]: every member needs one
void main() {
  uniform Inner { vec4 h; };  // error[block-not-global]: only at global scope
}
