#version 450
layout(location = 0) in vec3 normal;
layout(binding = 0) uniform sampler2D first;
void main() {
  vec2 uv = vec2(0);
  float z = uv.z * 2;  // error[no-such-component]: 'vec2' has no component 'z'
  uv.xg;  // error[swizzle-mixes-sets]: swizzle 'xg' mixes letters from different sets
  uv.xx = uv;  // error[write-to-repeated-swizzle]: cannot assign to a swizzle that repeats a component
  uv + normal;  // error[invalid-operands]: invalid operands to '+': 'vec2' and 'vec3'
  z % 2.0;  // error[invalid-operands]: invalid operands to '%'
  uv < uv;  // error[invalid-operands]: invalid operands to '<'
  mat3(1) * uv;  // error[invalid-operands]: invalid operands to '*': 'mat3' and 'vec2'
  int whole = z;  // error[initializer-type-mismatch]: cannot initialize 'int' with 'float'
  whole += z;  // error[invalid-operands]: invalid operands to '+='
  normal = vec3(0);  // error[write-to-read-only]: cannot assign to 'normal': it is an input
  (z + 1.0)++;  // error[not-an-lvalue]: cannot increment a temporary value
  !whole;  // error[invalid-operand]: invalid operand to '!': 'int'
  first == first;  // error[opaque-value-used]: cannot compare values of opaque type 'sampler2D'
  z > 0 ? uv : normal;  // error[conditional-type-mismatch]: the arms of '?:' have different types
  uv[2];  // error[index-out-of-range]: index 2 is out of range for 'vec2'
  uv[z];  // error[index-not-integer]: an index must be an integer, not 'float'
  z[0];  // error[not-indexable]: 'float' cannot be indexed
}
