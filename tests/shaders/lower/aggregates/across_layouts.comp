#version 450
// args: --target-env=vulkan1.0
// args: --target-env=vulkan1.2
// As std140: two elements 16 bytes apart, the flag, then the rows of the matrix.
// input: 1.0 0 0 0  2.0 0 0 0  5 0 0 0  3.0 4.0 0 0  5.0 6.0 0 0
// As std430, by columns.
// expect: _ _ _ _  _ _ _ _  _ _ _ _  _ _ _ _  _ _ _ _
// expect: 1.0 2.0 1 _ 3.0 5.0 4.0 6.0
// expect: 2.0 1.0 0 _ 3.0 5.0 4.0 6.0
// expect: 1 0 1 2.0 1.0
struct Item { float pair[2]; bool flag; mat2 turn; };
layout(binding = 1, std140, row_major) uniform Given { Item given; };
layout(binding = 0, std430) buffer Data {
  uint skipped[20];
  Item copied;
  Item changed;
  bool is_same;
  bool is_still_same;
  bool differs;
  float chosen;
  float of_r_value;
};

Item swapped(Item item) { return Item(float[](item.pair[1], item.pair[0]), !item.flag, item.turn); }

void main() {
  copied = given;
  changed = swapped(given);
  is_same = copied == given;
  is_still_same = changed == given;
  differs = changed.pair != given.pair;
  chosen = (is_same ? changed : given).pair[0];
  of_r_value = swapped(copied).pair[int(is_same)];
}
