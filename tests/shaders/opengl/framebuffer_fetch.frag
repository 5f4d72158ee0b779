#version 300 es
// args: --dialect=gl
// has: OpDecorate %gl_LastFragData_ink InputAttachmentIndex 1
// has: OpDecorate %gl_LastFragData_counts_1 InputAttachmentIndex 3
// count: 3 OpImageRead
#extension GL_EXT_shader_framebuffer_fetch : require
precision mediump float;
layout(location = 0) out vec4 plain;
layout(location = 1) inout vec3 ink;
layout(location = 2) inout uint counts[2];
void main() {
  plain = vec4(ink, 1);
  ink *= 0.5;
  ++counts[1];
}
