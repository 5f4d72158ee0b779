#version 130
in vec4 position;

void main() {
  gl_Position = position;
  gl_ClipDistance[0] = 0.53 - position.x;
  gl_ClipDistance[1] = -1.0;
  gl_ClipDistance[2] = 0.61 - position.y;
  gl_ClipDistance[3] = position.x;
}
