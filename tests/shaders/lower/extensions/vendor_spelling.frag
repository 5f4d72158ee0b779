#version 450
#extension GL_NV_fragment_shader_barycentric : require
#extension GL_NV_shading_rate_image : require
// Of two SPIR-V extensions with the same content, the module names the one that the source does.
// has: OpExtension "SPV_NV_fragment_shader_barycentric"
// has: OpExtension "SPV_NV_shading_rate"
// count: 2 OpExtension
layout(location = 0) out vec4 color;
void main() { color = vec4(gl_BaryCoordNV, gl_InvocationsPerPixelNV); }
