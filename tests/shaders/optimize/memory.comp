#version 450
// A load reuses the last store, and a store that is overwritten unread goes.
// args: -O
// input: 3
// expect: 3 5
// count: 1 OpLoad
// count: 1 OpStore
layout(binding = 0) buffer Data { int given; int result; };
void main() {
  result = given;
  result += 1;
  result += 1;
}
