#version 450
// args: -O
// input: 6 2.5
// expect: 6 2.5 6 0 9 72 1 2.5
// count: 1 OpIAdd
// count: 1 OpIMul
// lacks: OpISub|OpBitwise|OpShift|OpSNegate|OpF(Add|Mul|Div)|OpLogicalNot
layout(binding = 0) buffer Data { int x; float y; int same, none, plus, times, test; float real; };
void main() {
  int v = x, zero = 0;
  same = -(-((v * 1 + zero) << zero)) & -1;
  none = (v ^ v) | (v - v);
  plus = v + 5 - 2;
  times = 3 * v * 4;
  test = !(v < 3) ? 1 : 0;
  real = (y * 1.0 + 0.0) / 1.0;
}
