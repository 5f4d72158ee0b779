#version 450
#extension GL_EXT_scalar_block_layout : require
// Neither std430 nor std140 can say this layout, so the block is read and written as words.
// opengl: glsl430 essl310
// input: 1 1.0 2.0 3.0 4.0 5.0 6.0 7.0 -3
// expect: 3 5.0 6.0 4.0 2.0 4.0 6.0 8.0 1361 _ _ _ 1.0 9.0 3.0
layout(binding = 0, scalar) buffer Data {
  uint counter;
  vec3 straddling;
  layout(row_major) mat2 rows;
  int length_of_rest;
  vec3 rest[];
};

void main() {
  uint index = atomicAdd(counter, 2u);
  rest[index] = straddling;
  rest[index].y = 9.0;
  straddling = vec3(rows[index], rows[0][0]).xyz - vec3(0, 1, 0);
  rows = mat2(2.0, 6.0, 4.0, 8.0);
  length_of_rest += rest.length() + 2;
}
