#version 450
#extension GL_EXT_control_flow_attributes : require
// These loops stay, and keep their hint for the driver.
// args: -O
// input: 2
// expect: 2 1008
// count: 4 OpLoopMerge .* Unroll
// count: 1 OpLoopMerge .* None
layout(binding = 0) buffer Data { int given; int sum; };
void main() {
  [[unroll]] for (int i = 0; i < given; ++i) ++sum;
  [[unroll]] for (int i = 0; i < 4; ++i) { if (i == given) break; ++sum; }
  [[unroll]] for (int i = 0; i < 3; ++i) { if (i == given) continue; ++sum; }
  [[unroll]] for (int i = 0; i < 1000; ++i) ++sum;
  for (int i = 0; i < 2; ++i) ++sum;
}
