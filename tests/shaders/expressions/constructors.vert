#version 450
struct Pair { int first; float second; };
void main() {
  vec3(1, 2);  // error[too-few-components]: 'vec3' needs 3 components, but the arguments have 2
  vec2(1, 2, 3);  // error[too-many-components]: too many arguments to construct 'vec2'
  mat3(mat2(1), 1);  // error[matrix-argument-not-alone]: a matrix must be the only argument
  Pair(1);  // error[wrong-value-count]: 'Pair' needs 2 values, not 1
  Pair(1.5, 1);  // error[initializer-type-mismatch]: cannot initialize 'int' with 'float'
  float[2](1, 2, 3);  // error[wrong-value-count]: 'float[2]' needs 2 values, not 3
  vec4(Pair(1, 2));  // error[invalid-constructor-argument]: cannot construct 'vec4' from 'Pair'
  float scalar = {1.0};  // error[list-for-scalar]: 'float' cannot be initialized with a list
  float[](1, 2).length() + vec4(vec3(1), vec2(2)).w;
}
