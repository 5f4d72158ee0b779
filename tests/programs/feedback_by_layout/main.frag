#version 440
in vec2 place;
out vec4 color;
void main() { color = vec4(place, 0.5, 1.0); }
