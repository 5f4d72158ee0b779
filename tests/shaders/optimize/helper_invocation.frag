#version 450
#extension GL_EXT_demote_to_helper_invocation : require
#extension GL_KHR_shader_subgroup_ballot : require
// Demotion changes gl_HelperInvocation and who takes part in a subgroup operation.
// args: -O --target-env=vulkan1.1
// args: -O --target-env=vulkan1.3
// count: 2 OpLoad %bool %gl_HelperInvocation
// count: 2 OpGroupNonUniformBallot
layout(location = 0) out uvec4 color;
void main() {
  bool before = gl_HelperInvocation;
  uvec4 all = subgroupBallot(true);
  demote;
  color = all ^ subgroupBallot(true) ^ uvec4(before != gl_HelperInvocation);
}
