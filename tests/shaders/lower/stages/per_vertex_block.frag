#version 450
#extension GL_EXT_fragment_shader_barycentric : require
// has: OpDecorate %points PerVertexKHR
// count: 1 PerVertexKHR
layout(location = 0) pervertexEXT in Point { float depth; vec2 at; } points[];
layout(location = 0) out float color;
void main() { color = points[0].depth + points[2].at.y; }
