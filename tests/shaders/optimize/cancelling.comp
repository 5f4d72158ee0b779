#version 450
// args: -O
// input: 3.0 4.0 5
// expect: 3.0 4.0 5  3.0 3.0 0.6 0 24.0
// count: 1 Normalize
// count: 1 OpFMul
// lacks: OpFDiv|OpUMod
layout(binding = 0) buffer Data { float a, b; uint n; float first, second, unit; uint none; float twice; };
void main() {
  float x = a, y = b;
  uint zero = 0;
  first = x * y / y;
  second = y * (x / y);
  unit = normalize(normalize(vec2(x, y))).x;
  none = zero % n;
  twice = x * y + y * x;
}
