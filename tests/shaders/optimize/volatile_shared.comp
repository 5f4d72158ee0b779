#version 450
// args: -O
// count: 2 OpLoopMerge
// count: 3 OpLoad %uint %\w+ Volatile
shared volatile uint polled;
shared uint plain;
layout(binding = 0) buffer Data { uint result; };
void main() {
  while (polled == 0u) {}
  while (plain == 0u) {}
  polled = 1u;
  result = polled - polled;
  atomicAdd(polled, 1u);
}
