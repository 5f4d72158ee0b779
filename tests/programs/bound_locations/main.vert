#version 150
in vec4 position, tint;
flat out vec4 last_tint;

void main() {
  gl_Position = position;
  last_tint = tint;
}
