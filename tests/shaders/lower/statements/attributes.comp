#version 450
#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_control_flow_attributes2 : require
// args: --target-env=vulkan1.2
// has: OpLoopMerge %\w+ %\w+ Unroll$
// has: OpLoopMerge %\w+ %\w+ DontUnroll\|MinIterations\|MaxIterations 2 8$
// has: OpSelectionMerge %\w+ DontFlatten$
// has: OpSelectionMerge %\w+ Flatten$
layout(binding = 0) buffer Data { int n; };
void main() {
  [[unroll]] for (int i = 0; i < 4; ++i) n += i;
  [[max_iterations(8), dont_unroll, min_iterations(2)]] while (n < 20) n *= 2;
  [[branch]] if (n > 3) n = 0;
  [[flatten]] switch (n) { case 1: n = 2; }
}
