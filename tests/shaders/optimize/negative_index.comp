#version 450
// An index that folds to -1 where it is never reached.
// input: 0 4
// expect: 0 4
layout(binding = 0) buffer Data { int count; int total; };
shared int values[4];
void add_before(int index) {
  if (count > 0) total += values[index - 1];
}
void main() { add_before(0); }
