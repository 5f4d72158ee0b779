#version 450
// args: --target-env=opengl
layout(binding = 0) uniform atomic_uint counters[2];
void count(atomic_uint counter) { atomicCounterIncrement(counter); }
void main() { count(counters[1]); }  // error[opaque-element-argument]: one 'atomic_uint' of an array
