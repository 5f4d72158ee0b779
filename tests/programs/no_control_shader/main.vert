#version 400
in vec4 position;
out float height, unread;
out Corner { vec2 place; } corner;

void main() {
  gl_Position = position;
  height = unread = position.z;
  corner.place = position.xy;
}
