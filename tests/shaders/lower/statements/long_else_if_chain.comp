#version 450
// A chain of 256 tests is split, to stay within SPIR-V's limit on nesting.
// input: 0 63 64 200 255 256
// expect: 1 64 65 201 256 -1
layout(binding = 0) buffer Data { int values[6]; };
#define TEST(n) if (x <= n) x = n + 1; else
#define TEST4(n) TEST(n) TEST(n + 1) TEST(n + 2) TEST(n + 3)
#define TEST16(n) TEST4(n) TEST4(n + 4) TEST4(n + 8) TEST4(n + 12)
#define TEST64(n) TEST16(n) TEST16(n + 16) TEST16(n + 32) TEST16(n + 48)
void main() {
  for (int i = 0; i < 6; ++i) {
    int x = values[i];
    TEST64(0) TEST64(64) TEST64(128) TEST64(192) x = -1;
    values[i] = x;
  }
}
