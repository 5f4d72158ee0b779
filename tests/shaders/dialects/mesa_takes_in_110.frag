#version 110
// args: --dialect=gl -Wpedantic
// color: 0.5 3 4 9
float three = 3.0;;  // warning[extra-semicolon]: only GLSL 4.60
float square = 2.0;
float square(float x) { return x * x; }
float cube(float x) { return x * x * x; }
void main() {
  int least = min(int(three), 7);  // warning[early-integer-function]: 'min' of integers
  float cube = cube(2.0) + 1.0;
  gl_FragColor = vec4(0.5f, least, square(square), cube);  // warning[early-float-suffix]: GLSL 1.20
}
