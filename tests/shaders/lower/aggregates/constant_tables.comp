#version 450
// input: 2
// expect: 2 30 6.0 5.0 1
layout(binding = 0) buffer Data { int i; int element; float of_matrix; float of_struct; bool flag; };
struct Row { vec2 at; bool is_last; };
const int kTable[] = {10, 20, 30};
const Row kRows[] = {{{1, 2}, false}, {{3, 4}, false}, {{5, 6}, true}};

void main() {
  element = kTable[i];
  of_matrix = mat3x2(1, 2, 3, 4, 5, 6)[i][i - 1];
  of_struct = kRows[i].at.x;
  flag = kRows[i].is_last;
}
