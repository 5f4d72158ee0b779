#version 450
// Nothing is remembered, and no store is dropped, across a barrier.
// args: -O
// expect: 11 10 1 0
layout(local_size_x = 2) in;
layout(binding = 0) buffer Data { uint second[2]; uint first[2]; };
shared uint slots[2];
void main() {
  uint me = gl_LocalInvocationIndex;
  slots[me] = me;
  barrier();
  first[me] = slots[1 - me];
  barrier();
  slots[me] = me + 10;
  barrier();
  second[me] = slots[1 - me];
}
