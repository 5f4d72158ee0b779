#version 450
// What SPIR-V leaves undefined is not folded, and a guarded division stays behind its guard.
// args: -O
// has: OpSDiv %int %int_7 %int_0
// has: OpShiftLeftLogical %int %int_1 %int_40
// has: OpBranchConditional[^]*OpUDiv
layout(binding = 0) buffer Data { int quotient; int shifted; uint divisor; };
void main() {
  int zero = 0, far = 40;
  quotient = 7 / zero;
  shifted = 1 << far;
  uint share = 0, by = divisor;
  if (by != 0) share = 100 / by;
  divisor = share;
}
