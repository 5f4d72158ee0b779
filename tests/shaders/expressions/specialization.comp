#version 450
// specialize: 1 5
// specialize: 2 3
// expect: 11 5 3
layout(constant_id = 1) const int kCount = 2;
layout(constant_id = 2) gl_MaxImageUnits;
const int kDerived = kCount * 2 + 1;
layout(binding = 0) buffer Data { int derived, length_of, units; };
void main() {
  int local[kCount];
  derived = kDerived;
  length_of = local.length();
  units = gl_MaxImageUnits;
}
