#version 450
// For size, a function with several calls stays. If it is pure, its calls merge or go unused.
// args: -Os
// input: 3 4
// expect: 3 4 132 2
// count: 4 OpFunctionCall
layout(binding = 0) buffer Data { int a; int b; int sum; int calls; };
int curve(int x) { return ((x + 1) * x - 2) * x + (x >> 1) - (x & 1); }
int counted(int x) {
  calls += x * x - 8 * (x & 1);
  return x;
}
void main() {
  int x = a, y = b;
  curve(x + y);
  counted(x);
  counted(x);
  sum = curve(x) + curve(y) + curve(x) - 2;
}
