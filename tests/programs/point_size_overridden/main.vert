#version 120
attribute vec4 position;

void main() {
  gl_Position = position;
  gl_PointSize = 3.0;
}
