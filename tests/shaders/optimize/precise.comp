#version 450
// Rules that ignore NaN or the sign of zero leave precise arithmetic alone.
// args: -O
// count: 1 OpFMul
// count: 1 OpFAdd
// count: 2 NoContraction
layout(binding = 0) buffer Data { float x; float exact; float loose; };
void main() {
  float zero = 0.0, v = x, w = x;
  precise float kept = v * zero + zero;
  exact = kept;
  loose = w * 0.0 + 0.0;
}
