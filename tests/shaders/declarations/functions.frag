#version 310 es
precision mediump float;
float first(float x);
int first(float x);  // error: the declarations of 'first' differ in their result type
float second(in float x);
float second(out float x);  // error: differ in their parameter qualifiers
float third() { return 1.0; }
float third() { return 2.0; }  // error: redefinition of 'third'
float sin(int x) { return 0.0; }  // error: the built-in function 'sin' cannot be redefined or overloaded
void fourth(const out float x) {}  // error: 'const' cannot be used on an output parameter
void fifth(out sampler2D x) {}  // error: cannot be an output
void sixth(float x[]) {}  // error: an array needs a size to be a parameter
void seventh(float x) { float x; }  // error: redefinition of 'x'
int main() { return 0; }  // error: 'main' must return 'void'
