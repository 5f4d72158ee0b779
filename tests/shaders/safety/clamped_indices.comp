#version 450
// args: -fclamp-indices
// input: -5 1000000
// expect: -5 1000000 10 30 4.0 2.0 77 0
layout(constant_id = 0) const int kLength = 2;
layout(binding = 0) buffer Data {
  int low;
  int high;
  int first;
  int last;
  float lane;
  float cell;
  int specialized;
  int rest[];
};

void main() {
  int list[3] = int[](10, 20, 30);
  first = list[low];
  last = list[high];
  lane = (vec4(1, 2, 3, 4) * sign(high))[high];
  mat2 square = mat2(1, 2, 3, 4);
  cell = square[low][high];
  int sized[kLength + 1];
  sized[high] = 77;
  specialized = sized[kLength];
  rest[high] = 5;
  rest[low] = rest[rest.length() - 1] - 5;
}
