#version 450
// A big array changes layout in a loop, and so does one whose length is specialised.
// args: --target-env=vulkan1.0
// args: --target-env=vulkan1.2
// specialize: 0 3
// input: 1 0 0 0  2 0 0 0  3 0 0 0
// expect: 1 0 0 0  2 0 0 0  3 0 0 0  6 1 0 3
// has: OpLoopMerge
layout(constant_id = 0) const int kLength = 2;
layout(binding = 1, std140) uniform Given { int spread[200]; };
layout(binding = 0, std430) buffer Data {
  int skipped[12];
  int sum;
  bool is_same;
  bool is_still_same;
  int last;
  int dense[200];
  int few[kLength];
};

int sum_of_three(int values[200]) { return values[0] + values[1] + values[2]; }

void main() {
  int held[200] = spread;
  dense = held;
  sum = sum_of_three(dense);
  is_same = dense == held;
  dense[199] += 1;
  is_still_same = dense == held;
  for (int i = 0; i < kLength; ++i) {
    few[i] = held[i];
  }
  last = few[kLength - 1];
}
