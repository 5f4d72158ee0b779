#version 400
// args: --dialect=gl
// has: BuiltIn Layer
// has: BuiltIn ViewportIndex
// has: OpTypeInt 64 1
#extension GL_AMD_vertex_shader_layer : require
#extension GL_AMD_vertex_shader_viewport_index : require
#extension GL_AMD_gpu_shader_int64 : require
uniform int64_t both;
void main() { gl_Layer = int(both >> 32); gl_ViewportIndex = int(both); }
