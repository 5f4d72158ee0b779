#version 450
// An array that is a value moves to a variable once, and not at each index.
// input: 1 2 3
// expect: 1 2 3 8
// count: 1 OpVariable %_ptr_Function__arr
layout(binding = 0) buffer Data { int given[3]; int result; };
int products(int values[3]) {
  int sum = 0;
  for (int i = 0; i < 2; ++i) sum += values[i] * values[i + 1];
  return sum;
}
void main() { result = products(int[](given[0], given[1], given[2])); }
