#version 450
// Structs, arrays with constant indices and private variables all leave memory.
// args: -O
// args: -Os
// input: 5 2
// expect: 5 2 23 8
// lacks: Function$
// lacks: Private
layout(binding = 0) buffer Data { int given; int lane; int sum; int picked; };
struct Pair { ivec3 v; int items[2]; };
int total = 1;
void main() {
  Pair pair = Pair(ivec3(given), int[](1, 2));
  for (int i = 0; i < lane; ++i) {
    pair.items[1] += given;
    pair.v[lane] += i + 1;
    total += given;
  }
  sum = pair.items[1] + total;
  picked = pair.v[lane];
}
