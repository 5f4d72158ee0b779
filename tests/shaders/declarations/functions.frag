#version 310 es
precision mediump float;
float first(float x);
int first(float x);  // error[function-declarations-differ]: the declarations of 'first' differ in their result type
float second(in float x);
float second(out float x);  // error[function-declarations-differ]: differ in their parameter qualifiers
float third() { return 1.0; }
float third() { return 2.0; }  // error[redefinition]: redefinition of 'third'
float sin(int x) { return 0.0; }  // error[builtin-function-redefined]: the built-in function 'sin' cannot be redefined or overloaded
void fourth(const out float x) {}  // error[qualifier-not-allowed]: 'const' cannot be used on an output parameter
void fifth(out sampler2D x) {}  // error[opaque-output-parameter]: cannot be an output
void sixth(float x[]) {}  // error[array-needs-size]: an array needs a size to be a parameter
void seventh(float x) { float x; }  // error[redefinition]: redefinition of 'x'
int main() { return 0; }  // error[entry-point-signature]: 'main' must return 'void'
