#version 450
// Constants flow through variables, calls and branches.
// args: -O
// expect: 42 5.0
// lacks: OpI(Add|Mul)|OpExtInst |OpBranch|OpFunctionCall|OpSelect
layout(binding = 0) buffer Data { int whole; float real; };
int twice(int x) { return x < 0 ? 0 : x * 2; }
void main() {
  int x = 20;
  if (twice(x) == 40) x += 1; else x = whole;
  whole = twice(x);
  vec2 side = vec2(3, x - 17);
  real = length(side);
}
