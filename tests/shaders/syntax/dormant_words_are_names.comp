#version 450
// expect: 6
layout(binding = 0) buffer Data { int result; };
void main() {
  int demote = 1, int64_t = 2, coopmat = 3;
  result = demote + int64_t + coopmat;
}
