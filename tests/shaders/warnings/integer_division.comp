#version 450
// args: -Wall
#define TAPS 5
layout(binding = 0) buffer Data { int n; float x; vec2 v; };
const int kSize = 9;
const float kThird = 1 / 3; // warning[integer-division]: the integer division 1 / 3 gives 0, and is used as a float
void main() {
  x = 1 / 2 * x; // warning[integer-division]: 1 / 2 gives 0
  x = pow(x, -3 / 2); // warning[integer-division]: -3 / 2 gives -1
  v = vec2(16 / 9, 1); // warning[integer-division]: 16 / 9 gives 1
  x *= 1 - 2 / kSize; // warning[integer-division]: 2 / 9 gives 0
  x = 1 / n; // warning[integer-division]: gives 0 for any divisor above 1

  x = 4 / 2 + 1.0 / 2 + x / 2;
  x = n / 2;
  v = vec2(kSize / 2, TAPS / 2);
  x = float(3 / 2);
  n = 1 / 2;
}
