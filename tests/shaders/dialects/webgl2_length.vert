#version 300 es
// args: --dialect=webgl2
// has: OpStore %first
void main() {
  int first[2];
  gl_PointSize = float((first = int[](1, 2)).length());
}
