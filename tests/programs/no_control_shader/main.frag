#version 400
in vec4 shade;
out vec4 color;
void main() { color = vec4(shade.rg, shade.b * shade.a, float(gl_FrontFacing)); }
