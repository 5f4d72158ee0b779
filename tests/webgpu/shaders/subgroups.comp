#version 450
// args: --target-env=vulkan1.1
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_quad : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_vote : require
layout(local_size_x = 16) in;
layout(binding = 0) buffer Data { uint results[16][8]; };
void main() {
  uint i = gl_LocalInvocationIndex, lane = gl_SubgroupInvocationID;
  results[i] = uint[](subgroupAdd(i), subgroupExclusiveAdd(lane), subgroupShuffleXor(i, 1),
                      subgroupQuadSwapVertical(i), uint(subgroupAllEqual(gl_SubgroupID)),
                      uint(subgroupBallotBitExtract(subgroupBallot(i % 3 == 0), lane)),
                      subgroupBroadcast(i, 2), i % 2 == 0 ? subgroupMax(i) : gl_SubgroupSize);
}
