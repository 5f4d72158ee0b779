#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_clustered : require
#extension GL_KHR_shader_subgroup_quad : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_shuffle_relative : require
#extension GL_KHR_shader_subgroup_vote : require
// args: --target-env=vulkan1.1
// expect: 10 6 3 -4 1 7 10 2 2 4 2 4 1 2 1 0
layout(local_size_x = 4) in;
layout(binding = 0) buffer Data { int results[16]; };
void main() {
  int n = int(gl_SubgroupInvocationID) + 1;
  uvec4 evens = subgroupBallot(n % 2 == 0);
  int seen[] = {
      subgroupAdd(n), subgroupInclusiveAdd(n), subgroupExclusiveAdd(n), subgroupMin(-n),
      int(subgroupOr(n == 1)), subgroupClusteredAdd(n, 2), int(evens.x),
      int(subgroupBallotBitCount(evens)), subgroupBroadcast(n, 1), subgroupShuffleXor(n, 1),
      subgroupShuffleUp(n, 1), subgroupQuadSwapHorizontal(n), subgroupQuadSwapVertical(n),
      subgroupQuadSwapDiagonal(n), int(subgroupAny(n == 4)), int(subgroupAllEqual(n))};
  if (n == 3) results = seen;
}
