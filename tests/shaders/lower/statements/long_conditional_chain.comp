#version 450
// A chain of 384 links picks the first whose condition holds, and evaluates no later one.
// input: 0 63 64 200 383 999
// expect: 0 189 192 600 1149 -1 1099
layout(binding = 0) buffer Data { int keys[6]; int tests; };
bool is(int key, int n) { ++tests; return key == n; }
#define L1(n) is(key, n) ? 3 * (n) :
#define L4(n) L1(n) L1(n + 1) L1(n + 2) L1(n + 3)
#define L16(n) L4(n) L4(n + 4) L4(n + 8) L4(n + 12)
#define L64(n) L16(n) L16(n + 16) L16(n + 32) L16(n + 48)
void main() {
  for (int i = 0; i < 6; ++i) {
    int key = keys[i];
    keys[i] = L64(0) L64(64) L64(128) L64(192) L64(256) L64(320) -1;
  }
}
