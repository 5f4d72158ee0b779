#version 450
// args: -DGL_BACKEND=5 -UGL_OTHER
// expect: 5 0 -3
#extension GL_EXT_ray_tracing : warn
#define NEVER_USED(x) ## x
layout(binding = 0) buffer Data { int at[]; };
void main() {
  at[0] = GL_BACKEND;
#line UNDEFINED
  at[1] = __LINE__;
#line -3
  at[2] = __LINE__;
}
