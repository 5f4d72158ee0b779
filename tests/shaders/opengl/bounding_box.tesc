#version 320 es
// args: --dialect=gl
// args: --dialect=native
// has: %gl_BoundingBox = OpVariable \S+ Private
layout(vertices = 1) out;
void main() { gl_BoundingBox[1] = vec4(1); }
