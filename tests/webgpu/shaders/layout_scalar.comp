#version 450
// Each member of a uniform block is read where the scalar rules put it, whole and in parts.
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
layout(local_size_x = 2) in;
struct Inner { vec2 pair; float single; bool flag; };
struct Outer { float first; Inner inner[2]; mat2 turn; };
layout(binding = 1, scalar) uniform Source {
  float scalar;
  vec3 triple;
  float list[3];
  vec2 pairs[2][2];
  mat3x2 narrow;
  layout(row_major) mat2x3 rows;
  layout(row_major) mat3 squares[2];
  Outer outer;
  vec3 last;
};
layout(binding = 0) buffer Results { float skipped[256]; float results[2][32]; };
uint count = 0;
void put(float x) { results[gl_LocalInvocationIndex][count++] = x; }
void main() {
  uint i = gl_LocalInvocationIndex;
  put(scalar); put(triple[i]); put(list[i + 1]); put(pairs[i][1 - i].y); put(last.z);
  put(narrow[i + 1][i]); put((narrow * triple)[i]);
  put(rows[i][2]); put(rows[1][i]); put(dot(rows[i], triple)); put((rows * pairs[0][1]).z);
  put((squares[i] * triple).y); put(squares[1 - i][2][i]);
  Outer copy = outer;
  put(copy.first); put(copy.inner[i].pair.y); put(copy.inner[i].single); put(copy.turn[i].y);
  put(float(copy.inner[i].flag)); put(outer.turn[1][i]);
  float whole[3] = list;
  put(whole[i]);
}
