#version 450
// Arguments are copied in and out, whatever else can reach the same variable.
// input: 2 3
layout(binding = 0) buffer Data { int first; int second; int results[]; };
int global = 1;
void swap(inout int a, inout int b) { int kept = a; a = b; b = kept; }
void bump(inout int a, int by) { a += by; global += a; a += global; }
void fill(out int a, inout ivec2 pair) { a = pair.x; pair = pair.yx; }
void twice(inout int a) { bump(a, a); bump(a, 1); }
float corner(mat2 m, int i) { return m[i][i]; }
float changed(mat2 m) { m[1][1] += 1.0; return corner(m, 1); }
void main() {
  int x = first, y = second, list[3] = int[](5, 6, 7);
  ivec2 pair = ivec2(8, 9);
  mat2 m = mat2(x, y, 4, 5);
  swap(x, y); results[0] = x; results[1] = y;
  bump(global, 2); results[2] = global;
  bump(x, x); results[3] = x;
  bump(y, y++); results[4] = y;
  swap(list[first], pair.y); results[5] = list[2] + 100 * pair.y;
  fill(first, pair); results[6] = pair.x;
  twice(x); results[7] = x;
  results[8] = int(changed(m) + 10.0 * corner(m, 1) + 100.0 * corner(m * 2.0, second - 3));
}
