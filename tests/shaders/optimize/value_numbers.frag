#version 450
// Twins merge down the dominator tree, but not if they depend on which invocations are active.
// args: -O --target-env=vulkan1.1
// count: 1 OpFMul
// count: 2 OpLoad %float
// count: 2 OpGroupNonUniformFAdd
// count: 2 OpDPdx
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(location = 0) in float x;
layout(location = 1) in float y;
layout(location = 0) out vec3 color;
void main() {
  color = vec3(x * y, subgroupAdd(x) + subgroupAdd(x), dFdx(x));
  if (y > 0.0) color += vec3(y * x, subgroupAdd(x), dFdx(x));
}
