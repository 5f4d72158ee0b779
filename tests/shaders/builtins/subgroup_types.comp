#version 450
#extension GL_KHR_shader_subgroup_vote : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_shader_subgroup_extended_types_int64 : require
// args: --target-env=vulkan1.1
void main() {
  subgroupAllEqual(1l);
  subgroupAllEqual(1s);  // error[feature-unavailable]: requires '#extension GL_EXT_shader_subgroup_extended_types_int16
}
