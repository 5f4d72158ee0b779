#version 450
// Each member of a storage block is written where the std140 rules put it, and padding is left alone.
// args:
// args: --target-env=vulkan1.2
// input: 1.0 4.0 7.0 10.0 13.0 16.0 19.0 22.0 25.0 28.0 31.0 34.0 37.0 40.0 2.0 5.0
// input: 8.0 11.0 14.0 17.0 20.0 23.0 26.0 29.0 32.0 35.0 38.0 41.0 3.0 6.0 9.0 12.0
// input: 15.0 18.0 21.0 24.0 27.0 30.0 33.0 36.0 39.0 1.0 4.0 7.0 10.0 13.0 16.0 19.0
// input: 22.0 25.0 28.0 31.0 34.0 37.0 40.0 2.0 5.0 8.0 11.0 14.0 17.0 20.0 23.0 26.0
// input: 29.0 32.0 35.0 38.0 41.0 3.0 6.0 9.0 12.0 15.0 18.0 21.0 24.0 27.0 30.0 33.0
// input: 36.0 39.0 1.0 4.0 7.0 10.0 13.0 16.0 19.0 22.0 25.0 28.0 31.0 34.0 37.0 40.0
// input: 2.0 5.0 8.0 11.0 14.0 17.0 20.0 23.0 26.0 29.0 32.0 35.0 38.0 41.0 3.0 6.0
// input: 9.0 12.0 15.0 18.0 21.0 24.0 27.0 30.0 33.0 36.0 39.0 1.0 4.0 7.0 10.0 13.0
// input: 16.0 19.0 22.0 25.0 28.0 31.0 34.0 37.0 40.0 2.0 5.0 8.0 11.0 14.0 17.0 20.0
// input: 23.0 26.0 29.0 32.0 35.0 38.0 41.0 3.0 6.0 9.0 12.0 15.0 18.0 21.0 24.0 27.0
#extension GL_EXT_scalar_block_layout : require
struct Inner { vec2 pair; float single; bool flag; };
struct Outer { float first; Inner inner[2]; mat2 turn; };
layout(binding = 0, std140) buffer Target {
  int index;
  vec3 triple;
  float list[3];
  mat3x2 narrow;
  layout(row_major) mat2x3 rows;
  Outer outer;
  uvec3 counts[2];
  vec3 tail[];
};
void main() {
  int i = index & 1 | 1;
  triple = triple.zxy * 2.0;
  list = float[](list[2], 7.0, list[i]);
  narrow[i] = narrow[2].yx;
  narrow *= 2.0;
  rows[i] = triple;
  rows[0][i] = 100.0;
  outer.inner[i] = Inner(vec2(1, 2), 3.0, true);
  Outer copy = outer;
  copy.turn = transpose(copy.turn);
  outer = copy;
  atomicAdd(counts[i].z, 5u);
  counts[0] = counts[i].zyx;
  tail[i].yz = vec2(tail.length());
}
