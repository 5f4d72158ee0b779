#version 100
// args: --dialect=gl -fgl-extensions=GL_EXT_shader_framebuffer_fetch
// has: InputAttachmentIndex 2
// count: 1 OpImageRead
#ifdef GL_EXT_shader_framebuffer_fetch
#extension GL_EXT_shader_framebuffer_fetch : enable
#endif
highp vec4 gl_LastFragData[gl_MaxDrawBuffers];
void main() { gl_FragData[2] = gl_LastFragData[2].bgra; }
