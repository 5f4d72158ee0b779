#version 450
// Specialisation constants can be set, also where they size the workgroup and its memory.
// args:
// args: --target-env=vulkan1.3
// specialize: 0 4
// specialize: 1 -3
// specialize: 2 1
// specialize: 3 2.5
layout(local_size_x_id = 0) in;
layout(constant_id = 0) const uint kWidth = 8;
layout(constant_id = 1) const int kBias = 1;
layout(constant_id = 2) const bool kIsOn = false;
layout(constant_id = 3) const float kScale = 1.0;
layout(constant_id = 4) const int kLength = 3;
const ivec2 kPair = ivec2(kBias * 2, kBias >> 1);
layout(binding = 0) buffer Data { int results[]; };
shared int slots[gl_WorkGroupSize.x * 2];
shared uint counts[kWidth];
int start = kBias + kLength;
void main() {
  uint i = gl_LocalInvocationIndex;
  int own[kLength];
  own[kLength - 1] = kIsOn ? kPair.x : kPair.y;
  slots[2 * i + 1] = own[kLength - 1] + int(kScale * i);
  counts[i] = 0;
  barrier();
  atomicAdd(counts[kWidth - 1], 1u);
  barrier();
  results[i] = slots[2 * (kWidth - i) - 1] + start + int(counts[kWidth - 1]) + kPair.y;
}
