#version 450
// args: -Wpedantic
// lacks: Patch
// lacks: Offset
layout(triangles) in;
patch in gl_PerVertex { vec4 gl_Position; } gl_in[];  // warning[qualifier-ignored]: 'patch'
layout(std140) out gl_PerVertex {  // warning[builtin-layout]: a memory layout
  layout(offset = 16) vec4 gl_Position;  // warning[builtin-layout]: a memory layout
};
void main() { gl_Position = gl_in[0].gl_Position; }
