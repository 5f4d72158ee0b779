#version 450
// input: 3
// expect: 3  3 13  7 3  5 4  9  33 4
layout(binding = 0) buffer Data { int seed; int r[]; };
int shadowed;

int bump(int x) { x += 10; return x; }
void write_then_look(out int x, out int seen) { x = 7; seen = shadowed; }
void twice(inout int a, inout int b) { a += 1; b += 2; }
void early(out int x) { x = 9; if (seed > 0) return; x = 0; }
int digits(const in int a, int b) { return a * 10 + b; }

void main() {
  // The callee's copy of an `in` argument is its own.
  int x = seed;
  r[1] = bump(x);
  r[0] = x;

  // An `out` argument changes only when the call returns.
  shadowed = seed;
  write_then_look(shadowed, r[3]);
  r[2] = shadowed;

  // Arguments do not alias, and are written back from left to right.
  twice(x, x);
  r[4] = x;
  int y = seed;
  x = seed;
  twice(y, x);
  r[5] = y;

  early(r[6]);

  x = seed;
  r[7] = digits(x, x++);
  r[8] = x;
}
