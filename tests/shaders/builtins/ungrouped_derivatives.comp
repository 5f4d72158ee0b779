#version 450
#extension GL_NV_compute_shader_derivatives : require
// Without a layout that groups the invocations, derivatives are zero.
// input: 3.0
// expect: 0.0
layout(binding = 0) buffer Data { float x; };
void main() { x = dFdx(x * gl_LocalInvocationIndex); }
