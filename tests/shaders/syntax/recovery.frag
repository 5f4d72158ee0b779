#version 450
// Each mistake gives one message, and the parser goes on to find the next.
layout(location = 0) out vec4 color;

struct Light {
  vec3 direction
  float power;  // error[missing-semicolon]@-1: expected ';'
};

float twice(float x) { return x * ; }  // error[syntax-error]: expected an expression, not ';'

void main() {
  float broken = (1.0 + ;  // error[syntax-error]: expected an expression
  color = vec4(broken);
  if (color.x > ) {  // error[syntax-error]: expected an expression, not ')'
    color.y = missing;  // error[undeclared-identifier]: undeclared identifier 'missing'
  } else {
    color.z = missing;
  }
  for (int i = 0; i < ; ++i) {  // error[syntax-error]: expected an expression
    color.w += 1.0;
  }
  float list[2] = {1.0, };  // error[wrong-value-count]: 'float[2]' needs 2 values, not 1
  float other[2] = {1.0 2.0};  // error[syntax-error]: expected '}'
  color = vec4(twice(other[0]), Light(vec3(0), 1.0).power, 0, 1)
  color.x = 1.0;  // error[missing-semicolon]@-1: expected ';'
}
