#version 450
float blend(float a, int b) { return a; }
float blend(int a, float b) { return b; }  // note: candidate: float blend(int, float)
void fill(out float value) { value = 1.0; }
float undefined(float x);
float again(float x) { return again(x); }  // error[recursion]: this call of 'again' is recursive
void main() {
  blend(1, 1);  // error[ambiguous-call]: the call to 'blend(int, int)' is ambiguous
  blend(true, 1);  // error[no-matching-function]: no matching function for call to 'blend(bool, int)'
  blned(1.0, 1);  // error[undeclared-function]: undeclared function 'blned'; did you mean 'blend'?
  fill(1.0);  // error[not-an-lvalue]: a constant
  float fill = 0.0;
  fill(fill);  // error[variable-called]: 'fill' is a variable here, not a function
  gl_Postion = vec4(0);  // error[undeclared-identifier]: did you mean 'gl_Position'?
  gl_FragCoord;  // error[builtin-unavailable]: 'gl_FragCoord' is not available in vertex shaders
}
