#version 450
layout(constant_id = 1) const int kFirst = 1;
layout(constant_id = 1) const int kSecond = 2;  // error[constant-id-reused]: specialization constant id 1 is already used
layout(constant_id = 2) const vec2 kPair = vec2(0);  // error[constant-id-needs-scalar]: 'constant_id' needs a 'const' scalar
uniform float loose;  // error[uniform-needs-block]: in Vulkan, a uniform of type 'float' must be in a block
float runtime = 1.0;
const float kLate = runtime;  // error[initializer-not-constant]: the initializer of 'kLate' must be a constant expression
const float kEmpty;  // error[const-needs-initializer]: 'kEmpty' is 'const', so it needs an initializer
float uses_both = kLate + kEmpty;
int runtime;  // error[redefinition]: redefinition of 'runtime'
float gl_mine;  // error[reserved-prefix]: names that start with 'gl_' are reserved
void nothing;  // error[void-not-allowed]: 'nothing' cannot have type 'void'
float negative[-1];  // error[size-range]: an array's size must be at least 1, not -1
float grows[];
void main() {
  sampler2D local_sampler;  // error[opaque-storage]: 'sampler2D' is opaque
  flat float local;  // error[qualifier-not-allowed]: 'flat' cannot be used on a local variable
  grows[3] = 1.0;
  grows[gl_VertexIndex] = 1.0;  // error[unsized-array-index]: an array without a size takes only constant indices
}
float grows[2];  // error[array-shorter-than-index]: 'grows' has already been indexed with 3
