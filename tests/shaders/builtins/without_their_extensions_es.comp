#version 310 es
// args: -Wpedantic --target-env=vulkan1.1
// has: OpGroupNonUniformIAdd
// lacks: OpGroupNonUniformAny
layout(binding = 0) buffer Data { int sum; };
// The shader's own function is not displaced by one that it has not enabled.
bool subgroupAny(bool vote) { return vote; }
void main() {
  if (subgroupAny(sum > 0)) sum = subgroupAdd(sum);  // warning[feature-unavailable]: GL_KHR_shader_subgroup_arithmetic
}
