#version 450
layout(location = 0) flat flat out int twice;  // error[qualifier-repeated]: 'flat'
layout(location = 1) flat smooth out float both;  // error[qualifiers-conflict]: 'smooth'
layout(binding = 0) buffer float loose;  // error[variable-needs-block]: 'buffer'
precise Nowhere { float x; };  // error[block-storage]: 'uniform'
uniform;  // warning[declares-nothing]: nothing
layout(std140) highp uniform;  // error[precision-on-default-layout]: cannot have a precision
layout(location) in float unnumbered;  // error[layout-value]: needs a value
layout(binding = 1) uniform Block { layout(location = 0) float y; };  // error[member-location]: 'uniform'
layout(location = 2) out float result;
float plain;
invariant plain;  // error[invariant-needs-output]: only an output
layout(constant_id = 1) plain;  // error[constant-id-not-constant]: 'plain'
precise gl_MaxDrawBuffers;  // error[qualified-not-variable]: 'gl_MaxDrawBuffers'
out gl_PerVertex { vec4 gl_Position; } named;  // error[builtin-block-instance]: an instance name
float huge[2][65536][65536];  // error[type-too-large]: too large
void main() {
  invariant result;  // error[invariant-not-global]: global scope
  layout(std140) uniform;  // error[default-layout-not-global]: global scope
}
