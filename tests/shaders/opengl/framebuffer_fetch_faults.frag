#version 130
// args: --dialect=gl
#extension GL_EXT_shader_framebuffer_fetch : require
void main() { gl_LastFragData[0] = vec4(1); }  // error[write-to-read-only]: gl_LastFragData
