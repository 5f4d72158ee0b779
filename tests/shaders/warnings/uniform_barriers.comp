#version 450
#extension GL_KHR_shader_subgroup_vote : require
#extension GL_KHR_shader_subgroup_arithmetic : require
// Every invocation reaches each of these barriers.
// args: --target-env=vulkan1.1 -Wall -Werror
// has: OpControlBarrier
layout(local_size_x = 64) in;
layout(binding = 0) buffer Data { uint count; uint data[]; };
shared uint total;
const bool kDebug = false;
struct Job { uint row; uint rows; };

uint half_of(uint n) { return n / 2; }
void store(uint at) { if (at >= count) return; data[at] = 1; }
void sync_if(bool wanted) { if (wanted) barrier(); }

void step(uint id, bool all_active) {
  for (uint i = 0; i < count; ++i) {
    if (!all_active) { if (id >= count) continue; }
    if (all_active) barrier();
  }
}

void main() {
  uint id = gl_LocalInvocationID.x;
  if (gl_WorkGroupID.x >= count) return;
  // The workgroup is one invocation deep along these axes.
  uvec3 place = gl_GlobalInvocationID + 1;
  if (place.y > count || uvec2(id, place.z).y > count) return;

  if (id == 0) total = atomicAdd(count, 1);
  barrier();
  if (total > 0) barrier();
  store(id);
  barrier();
  data[half_of(id)] = 0;
  sync_if(half_of(count) > 1);

  for (uint step = 32; step > 0; step /= 2) {
    barrier();
    if (id >= step) continue;
    data[id] += data[id + step];
  }
  for (uint i = id; i < count; i += 64) { if (data[i] == 0) break; }
  switch (id) { case 0: total = 0; break; default: break; }
  barrier();

  step(id, true);
  step(id, false);
  const uint end = count * 64 + id;
  for (uint at = id; at < end; at += 64) barrier();
  uint highest = data[id];
  atomicMax(total, highest);
  barrier();
  for (uint i = 0; i < count; ++i) highest = max(highest, total);
  if (highest > 0) barrier();

  uint reused = id;
  data[reused] = 0;
  reused = total;
  if (reused > 0) barrier();
  Job job = Job(id, count);
  if (job.rows > 0) barrier();
  job.row = 0;
  if (job.row > 0) barrier();

  if (subgroupAny(id > count) || subgroupAdd(id) > 0) barrier();
  if (id == 0) { memoryBarrierShared(); subgroupBarrier(); }
  if (kDebug) { if (id == 0) barrier(); }
  if (count > 9) { if (id == 0) return; total = 1; return; }
  barrier();
}
