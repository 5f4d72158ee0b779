#version 450
// A specialisation constant is not taken for its default.
// args: -O
// specialize: 0 3
// expect: 30 3
// lacks: SpecId 1
#extension GL_EXT_control_flow_attributes : require
layout(constant_id = 0) const int count = 1;
layout(constant_id = 1) const int unused = 1;
layout(binding = 0) buffer Data { int scaled; int trips; };
void main() {
  int n = count;
  scaled = n == 1 ? 0 : n * 10;
  [[unroll]] for (int i = 0; i < n; ++i) ++trips;
}
