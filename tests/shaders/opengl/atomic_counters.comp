#version 460
// args: --dialect=gl
// args: --dialect=relaxed --target-env=vulkan1.1
// input: 99 10 20 30 40 50
// expect: 99 14 20 30 32 90
// has: %gl_AtomicCounterBlock_0 = OpTypeStruct
// lacks: AtomicCounter$|AtomicStorage
layout(local_size_x = 4) in;
layout(binding = 0, offset = 4) uniform atomic_uint hits;
layout(binding = 0) uniform atomic_uint table[2][2];

void lower_twice(atomic_uint counter) {
  atomicCounterDecrement(counter);
  atomicCounterDecrement(counter);
}

void main() {
  atomicCounterIncrement(hits);
  lower_twice(table[1][gl_WorkGroupID.x]);
  atomicCounterAdd(table[1][1], 10u);
  memoryBarrierAtomicCounter();
}
