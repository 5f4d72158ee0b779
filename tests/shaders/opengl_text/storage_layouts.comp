#version 450
// std430 with gaps, and copies between types that differ only in their layouts.
// opengl: glsl430 essl310
// args: --target-env=vulkan1.0
// args: --target-env=vulkan1.2
// input: 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32
// expect: 1 2 3 2 _ _ _ _ 5 9 _ _ 13 14 15 _ 1020
struct Item { uint keys[2]; uvec3 place; };
layout(binding = 0, std430) buffer Data {
  uint head;
  layout(offset = 12) uint copied;
  layout(offset = 32) Item item;
  uint count;
  uvec4 rest[];
} data;
layout(binding = 1, std140) uniform Source { uvec2 pair; Item item; } source;

void main() {
  data.copied = source.pair.y;
  data.item = Item(source.item.keys, source.item.place);
  Item local = source.item;
  data.count = uint(data.rest.length()) + local.keys[data.head] - 8u;
  data.rest[1].wy = local.place.xz;
}
