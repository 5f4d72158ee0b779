#version 450
// Every resource that the harness binds, but for the acceleration structure.
// input: 5 2.5
// specialize: 3 40
// groups: 2 1 1
// expect: 5 2.5 7 9.0 14.0 2 40 3.0
// has: OpExecutionMode %main LocalSize 1 1 1
// count: 1 OpEntryPoint
// lacks: OpCapability Float64
layout(binding = 0) buffer Data {
  int first; float second; int sum; float fetched; float loaded; uint groups; int special; float sampled;
} data;
layout(binding = 1) uniform Copy { int first; } copy;
layout(binding = 3) uniform sampler2D ramp;
layout(binding = 4, rgba32f) uniform image2D floats;
layout(binding = 5, r32ui) uniform uimage2D counters;
layout(binding = 6) uniform texture2D bare;
layout(binding = 7) uniform sampler nearest;
layout(constant_id = 3) const int special = 1;

void main() {
  data.sum = copy.first + 2;
  data.fetched = texelFetch(ramp, ivec2(1, 2), 0).z;
  data.loaded = imageLoad(floats, ivec2(2, 3)).z;
  atomicMax(data.groups, imageAtomicAdd(counters, ivec2(0), 1u) + 1u);
  data.special = special;
  data.sampled = textureLod(sampler2D(bare, nearest), vec2(0.9, 0.1), 0.0).x;
}
