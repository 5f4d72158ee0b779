#version 100
// args: --dialect=gl -Wpedantic
// color: 3 -1 0.25 1
precision mediump float;
// warning[continued-line]@+1: no line continuations
#define SUM(a, b) \
  (a + b)
int max(int a, int b) { return -1; }
// warning[continued-line]@+1: no line continuations
void ma\
in() {
  gl_FragColor = vec4(SUM(1.0, 2.0), max(1, 2), 0.25f, 1);  // warning[early-float-suffix]: ESSL 3.00
}
