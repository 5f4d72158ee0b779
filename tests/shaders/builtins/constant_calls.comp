#version 450
#extension GL_AMD_shader_trinary_minmax : require
// lacks: OpExtInst
// expect: 3 5.0 0x3c00 2.0 4 -1.0 4 3 1 2.0
layout(binding = 0) buffer Data {
  int length_of_array;
  float hypotenuse;
  uint packed_half;
  float chosen;
  int bits;
  float inverted;
  int middle, label;
  bool compared;
  float product;
};
float sized[int(sqrt(9.0))];
const float kHypotenuse = length(vec2(3, 4));
void main() {
  length_of_array = sized.length();
  hypotenuse = kHypotenuse;
  packed_half = packHalf2x16(vec2(1, 0));
  chosen = mix(vec2(1), vec2(2), bvec2(false, true)).y;
  bits = bitCount(0xf0);
  inverted = inverse(mat2(1, 1, 0, 1))[0][1];
  middle = mid3(9, -2, 4);
  switch (length_of_array) {
    case clamp(7, 1, 3): label = 3;
  }
  compared = all(lessThan(ivec2(-1, 0), ivec2(1)));
  product = matrixCompMult(mat2(2), mat2(1))[1][1];
}
