#version 450
// A line that is being typed gives one error, and the next line is still read.
struct Light { float range; };
const float kFirst = // error[syntax-error]: expected an expression
const float kSecond = 2.0;
Lig // error[unknown-type]: 'Lig' // error[syntax-error]: expected a name
float helper() { return kSecond; }
void broken(int a b, // error[syntax-error]: expected ')'
            float on_its_own_line) {}
void main() {
  vec3 v = vec3(helper());
  v. // error[syntax-error]: expected the name of a member
  float a = 1.0;
  float b = // error[syntax-error]: expected an expression
  Light light = Light(a);
  til // error[undeclared-identifier]: 'til' // error[missing-semicolon]: expected ';'
  if (light.range > 0.0) {}
  clamp(a, ) // error[syntax-error]: expected an expression
  for (int j = 0; j < 4; ++j) { a += j; }
  a = max(a, // error[syntax-error]: expected an expression
  float c = a;
  v = vec3(c, a +, // error[syntax-error]: expected an expression
           float(c));
}
