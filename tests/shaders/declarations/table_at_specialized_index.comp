#version 450
// args: -Wpedantic
// specialize: 0 2
// specialize: 1 5
// specialize: 2 6
// expect: 30 31 5 6
layout(binding = 0) buffer Data { int results[]; };
layout(constant_id = 0) const int LEVEL = 0;
const int STEPS[3] = int[](10, 20, 30);
const int CHOSEN = STEPS[LEVEL];  // warning[initializer-not-constant]: a specialization constant picks
const int NEXT = CHOSEN + 1;  // warning[initializer-not-constant]: a specialization constant picks
const int LATE = 0;
layout(constant_id = 1) LATE;  // warning[constant-id-added]: only a built-in
void main() {
  layout(constant_id = 2) const int local = 0;  // warning[layout-not-standard]: a local variable
  results[0] = CHOSEN;
  results[1] = NEXT;
  results[2] = LATE;
  results[3] = local;
}
