#version 450
// Returns from inside nested loops and switches, in functions that are called more than once.
// args: -O
// input: 6 50
// expect: 6 50 23 -1 7 8 9
// lacks: OpFunctionCall
layout(binding = 0) buffer Data { int small, large, found, missing, picks[3]; };
int factors(int product) {
  for (int i = 2; i < 5; ++i) {
    for (int j = i; j < 5; ++j) {
      if (i * j == product) return i * 10 + j;
    }
  }
  return -1;
}
int pick(int key) {
  switch (key) {
    case 6: return 7;
    case 50: if (key > small) return 8;
    default: return 9;
  }
}
void main() {
  found = factors(small);
  missing = factors(large);
  picks = int[](pick(small), pick(large), pick(found));
}
