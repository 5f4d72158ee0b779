#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_memory_scope_semantics : require
// args: --target-env=vulkan1.1 -Wdivergent-barrier
layout(local_size_x = 64) in;
layout(binding = 0) buffer Data { uint count; uint data[]; };
uint id;

void sync() { barrier(); } // note: 'barrier' is called here
void sync_if(bool wanted) {
  if (wanted) barrier(); // warning[divergent-barrier]: only part of a workgroup may reach 'barrier', which
}
uint half_of(uint n) { return n / 2; }
uint by_path() { if (id < 3) return 1; return 2; }
void fetch(out uint n) { n = id; }
void leaves_early() {
  if (id >= count) // note: this condition depends on 'gl_LocalInvocationIndex'
    return; // note: so some invocations leave here
  barrier(); // warning[divergent-barrier]: barrier
}

void main() {
  id = gl_LocalInvocationIndex;
  // One warning for each condition.
  if (id == 0) { barrier(); barrier(); } // warning[divergent-barrier]: barrier
  if (id == 1) sync(); // warning[divergent-barrier]: 'barrier' through this call
  sync_if(id == 2);
  leaves_early();
  if (half_of(id) > 1) barrier(); // warning[divergent-barrier]: barrier
  if (by_path() == 1) barrier(); // warning[divergent-barrier]: barrier
  if (data[id] > 0) barrier(); // warning[divergent-barrier]: barrier
  if (atomicAdd(count, 1) == 0) barrier(); // warning[divergent-barrier]: barrier
  if (gl_SubgroupID == 0) barrier(); // warning[divergent-barrier]: barrier
  if (subgroupInclusiveAdd(1) < 4) barrier(); // warning[divergent-barrier]: barrier
  if (id == 3) controlBarrier(gl_ScopeWorkgroup, gl_ScopeWorkgroup, 0, 0); // warning[divergent-barrier]: controlBarrier
  switch (id) { case 0: barrier(); } // warning[divergent-barrier]: barrier

  uint fetched;
  fetch(fetched);
  if (fetched > 0) barrier(); // warning[divergent-barrier]: barrier
  bool chosen = false;
  if (id == 4) chosen = true;
  if (chosen) barrier(); // warning[divergent-barrier]: barrier

  for (uint i = id; i < count; i += 64) barrier(); // warning[divergent-barrier]: barrier
  for (uint i = 0; i < count; ++i) {
    barrier(); // warning[divergent-barrier]: barrier
    if (data[id] == i) break;
  }
  for (uint i = 0; i < count; ++i) {
    if (data[id] == i) continue;
    barrier(); // warning[divergent-barrier]: barrier
  }
  // The id takes two iterations to get to the condition.
  for (uint i = 0, first = 0, second = 0; i < count; ++i) {
    if (second > 0) barrier(); // warning[divergent-barrier]: barrier
    second = first;
    first = id;
  }
  for (uint at = id; at < id * 2; ++at) barrier(); // warning[divergent-barrier]: barrier
  for (uint at = id; at < id + 9; at *= 2) barrier(); // warning[divergent-barrier]: barrier
  if (half_of(id) < half_of(data[id])) barrier(); // warning[divergent-barrier]: barrier
  if (max(id, count) > 3) barrier(); // warning[divergent-barrier]: barrier
  uint steps = 0;
  while (data[id + steps] > 0) ++steps;
  if (steps > 2) barrier(); // warning[divergent-barrier]: barrier
}
