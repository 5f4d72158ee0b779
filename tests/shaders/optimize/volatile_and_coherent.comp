#version 450
// Such accesses are neither merged nor dropped, and a loop that only waits stays.
// args: -O
// count: 5 OpLoad
// count: 3 OpStore
// count: 1 OpLoopMerge
layout(binding = 0) buffer Data { volatile int device; coherent int flag; int sum; };
void main() {
  int unused = device;
  device = 1;
  device = 2;
  while (flag == 0) {}
  sum = flag + flag + device;
}
