#version 450
// args: --target-env=vulkan1.2
// has: OpLoopMerge %\w+ %\w+ MinIterations\|PeelCount 2 1$
// has: OpSelectionMerge %\w+ Flatten
// has: OpExecutionMode %main MaximallyReconvergesKHR
#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_control_flow_attributes2 : require
#extension GL_EXT_maximal_reconvergence : require
layout(binding = 0) buffer Data { int count; };
void main() [[maximally_reconverges]] {
  [[peel_count(1), min_iterations(2)]] for (int i = 0; i < count; ++i) { --count; }
  [[flatten]] if (count > 0) { count = 0; }
  [[unrol]] while (count > 0) { --count; }  // warning[attribute-unknown]: unknown attribute 'unrol'
  [[unroll]] if (count > 0) { count = 1; }  // warning[attribute-misplaced]: attribute 'unroll' has no meaning here
}
