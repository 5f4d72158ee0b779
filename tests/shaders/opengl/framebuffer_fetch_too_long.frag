#version 330
// args: --dialect=gl
#extension GL_EXT_shader_framebuffer_fetch : require
inout vec4 colors[9];  // error[fetched-array-too-long]: draw buffers
void main() { colors[0] *= 2.0; }
