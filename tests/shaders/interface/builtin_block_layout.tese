#version 450
layout(triangles) in;
patch in gl_PerVertex { vec4 gl_Position; } gl_in[];  // error: a built-in block
layout(std140) out gl_PerVertex {  // warning: a built-in has no memory layout
  layout(offset = 16) vec4 gl_Position;  // warning: a built-in has no memory layout
};
void main() {}
