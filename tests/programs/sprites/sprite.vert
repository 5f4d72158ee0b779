#version 100
attribute vec4 position;
uniform float size;

void main() {
  gl_Position = position;
  gl_PointSize = size;
}
