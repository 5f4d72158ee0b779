#version 450
#extension GL_EXT_control_flow_attributes : require
// The inner bound is known once the outer loop is unrolled, and the array then leaves memory.
// args: -O
// input: 2
// expect: 2 20 4
// lacks: OpLoopMerge|OpPhi|Function$
layout(binding = 0) buffer Data { int given; int sum; int last; };
void main() {
  int items[4], total = 0, i;
  [[unroll]] for (i = 3; i >= 0; --i) items[i] = given * i;
  [[unroll]] for (i = 0; i < 4; ++i) {
    [[unroll]] for (int j = 0; j <= i; ++j) total += items[j];
  }
  sum = total;
  last = i;
}
