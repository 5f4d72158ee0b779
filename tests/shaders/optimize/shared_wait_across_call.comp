#version 450
// A loop that waits on shared memory stays, whichever side of a call it is on.
// args: -Os
// count: 3 OpLoopMerge
layout(local_size_x = 32) in;
shared uint turn[4];
void await(uint lane) { while (turn[lane] != lane) {} }
bool is_due(uint lane) { return turn[lane] * turn[lane + 1u] + turn[lane + 2u] * lane == 7u * lane + turn[3]; }
void main() {
  await(1u);
  await(2u);
  while (!is_due(0u)) {}
  while (!is_due(1u)) {}
}
