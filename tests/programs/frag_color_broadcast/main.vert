#version 120
attribute vec4 position;
varying vec2 place;

void main() {
  gl_Position = position;
  place = position.xy;
}
