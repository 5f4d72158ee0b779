#version 330
in vec4 numbers;
out vec4 color;
void main() { color = numbers; }
