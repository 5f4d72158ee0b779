#version 450
#extension GL_KHR_shader_subgroup_basic : require
// error[needs-later-spirv]@5: SPIR-V 1.3
shared uint id;
void main() { id = gl_SubgroupID; }
