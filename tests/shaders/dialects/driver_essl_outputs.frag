#version 310 es
// args: --dialect=gl
#extension GL_EXT_YUV_target : require
precision mediump float;
layout(binding = 0) uniform mediump atomic_uint count;  // error[counter-precision]: 'highp'
layout(location = 0, yuv) out vec4 luma;  // error[yuv-with-other-output]: 'yuv'
out vec4 other;  // error[fragment-output-needs-location]: each needs
void main() {}
