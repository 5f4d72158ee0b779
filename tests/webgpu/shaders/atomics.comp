#version 450
// Memory that an atomic operation touches can still be read and written plainly.
// groups: 3 1 1
layout(local_size_x = 8) in;
struct Bin { uint hits; int lowest; float weight; };
layout(binding = 0) buffer Data { uint total; int swapped; uvec2 pair; Bin bins[4]; Bin copies[3]; uint seen[3]; };
shared uint tally[2];
shared Bin own;
void add(uint amount) { atomicAdd(total, amount); }
void main() {
  uint i = gl_LocalInvocationIndex;
  if (i == 0) { tally = uint[](0u, 1u); own = Bin(0u, 0, 0.5); }
  barrier();
  add(i);
  atomicOr(pair[i % 2], 1u << i);
  atomicAdd(bins[i % 4].hits, 2u);
  atomicMin(bins[i % 4].lowest, -int(i));
  atomicXor(tally[i / 4], 3u << i);
  atomicMax(own.hits, i);
  int expected = 0;
  for (int old; (old = atomicCompSwap(swapped, expected, expected + 3)) != expected;) { expected = old; }
  memoryBarrierShared();
  barrier();
  if (i == 0) { copies[gl_WorkGroupID.x] = own; seen[gl_WorkGroupID.x] = tally[0] + tally[1]; }
}
