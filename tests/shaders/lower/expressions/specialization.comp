#version 450
// args: --target-env=vulkan1.0
// args: --target-env=vulkan1.3
// specialize: 1 5
// specialize: 2 1
// specialize: 3 2
// expect: 11 1 5 6 2 6 5.0
// has: OpSpecConstantOp %int IMul
layout(local_size_x_id = 3) in;
layout(constant_id = 1) const int kCount = 1;
layout(constant_id = 2) const bool kIsWide = false;
const int kDerived = kCount * 2 + int(kIsWide);
const uvec2 kPair = uvec2(kCount, kCount + 1);
layout(binding = 0) buffer Data { int derived; bool is_big; uvec2 pair; uint width; int count; float converted; };
void main() {
  int local[kCount + 1];
  derived = kDerived;
  is_big = kIsWide && kCount > 4;
  pair = kIsWide ? kPair : kPair.yx;
  width = gl_WorkGroupSize.x;
  count = local.length();
  converted = kCount;
}
