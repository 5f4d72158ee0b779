#version 450
// A barrier may depend on values that are the same for the workgroup, though WGSL cannot see it.
// input: 3 1
// groups: 2 1 1
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { uint rounds; uint mode; uint results[]; };
shared uint sums[8];
shared bool is_done;
uint step_count;
uint half_of(uint n) { return n / 2; }
void reduce(uint count) {
  for (uint width = half_of(count); width > 0; width /= 2) {
    if (gl_LocalInvocationID.x < width) { sums[gl_LocalInvocationID.x] += sums[gl_LocalInvocationID.x + width]; }
    barrier();
  }
}
bool is_first_group() { return gl_WorkGroupID.x == 0; }
void main() {
  uint i = gl_LocalInvocationID.x;
  step_count = rounds;
  if (mode == 7) { return; }
  sums[i] = half_of(i * 6);
  if (i == 0) { is_done = false; }
  barrier();
  for (uint n = 0; n < step_count; ++n) { reduce(is_first_group() ? 8 : 4); }
  while (true) {
    if (is_done) { break; }
    barrier();
    if (i == 0) { is_done = ++sums[1] % 5 == 0; }
    barrier();
  }
  switch (mode) {
    case 1: barrier(); sums[i] += 1;
    default: barrier();
  }
  results[gl_GlobalInvocationID.x] = sums[7 - i];
}
