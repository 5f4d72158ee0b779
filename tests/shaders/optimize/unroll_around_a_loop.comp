#version 450
#extension GL_EXT_control_flow_attributes : require
// Unrolling the outer loop would leave the driver four copies of the inner one.
// args: -O
// input: 0
// expect: 12
// count: 2 OpLoopMerge .* Unroll
layout(constant_id = 0) const int kLength = 3;
layout(binding = 0) buffer Data { int sum; };
void main() {
  [[unroll]] for (int row = 0; row < 4; ++row) {
    [[unroll]] for (int i = 0; i < kLength; ++i) sum += i;
  }
}
