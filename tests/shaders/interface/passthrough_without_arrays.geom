#version 450
// args: -Wpedantic
// has: OpVariable %_ptr_Input_gl_PerVertex Input
// count: 2 OpDecorate %\w+ PassthroughNV
#extension GL_NV_geometry_shader_passthrough : require
layout(triangles) in;
layout(passthrough) in gl_PerVertex { vec4 gl_Position; };  // warning[varying-not-arrayed]: 'passthrough'
layout(location = 0, passthrough) in vec2 uv;  // warning[varying-not-arrayed]: 'passthrough'
void main() {}
