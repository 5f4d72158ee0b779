#version 450
#extension GL_AMD_shader_explicit_vertex_parameter : require
// has: OpDecorate %index Flat
layout(location = 0) __explicitInterpAMD in int index;
layout(location = 0) out int color;
void main() { color = interpolateAtVertexAMD(index, 1); }
