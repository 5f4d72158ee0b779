#version 450
// An array that is indexed at run time stays in memory, and a store may hit any element.
// args: -O
// input: 1
// expect: 1 9 30
// count: 1 OpVariable \S+ Function
layout(binding = 0) buffer Data { int index; int second; int third; };
void main() {
  int items[3];
  items[1] = 20;
  items[2] = 30;
  items[index] = 9;
  second = items[1];
  third = items[2];
}
