#version 450
#extension GL_ARB_shader_ballot : require
// args: -Wpedantic
// has: OpStore %\w+ %int_2$
layout(binding = 0) buffer Data { int use; uvec2 halves; int voters; };
void main() {
  use = gl_MatrixUseAccumulator;  // warning[feature-unavailable]: GL_KHR_cooperative_matrix
  halves = unpackUint2x32(ballotARB(use > 0) & 3u);  // warning[feature-unavailable]: 'unpackUint2x32'
  voters = int(bitCount(ballotARB(true)));
}
