#version 460
// args: --target-env=opengl
// has: OpAtomicIDecrement %uint %counter %uint_1 %uint_0\n.*OpISub
// has: OpAtomicUMax %uint %counter
// has: OpAtomicCompareExchange %uint %counter %uint_1 %uint_0 %uint_0 %uint_9 %uint_7
layout(binding = 0) uniform atomic_uint counter;
void main() {
  atomicCounterMax(counter, atomicCounterDecrement(counter));
  atomicCounterCompSwap(counter, 7, 9);
}
