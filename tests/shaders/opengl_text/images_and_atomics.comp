#version 450
// opengl: glsl430 essl310
// groups: 2 1 1
// expect: 8 28 7 -7 6.0 4 5
layout(local_size_x = 4) in;
layout(binding = 0) coherent buffer Data { uint count, sum, largest; int least; float texel; int side; uint swapped; };
layout(binding = 4, rgba32f) readonly uniform image2D colors;
layout(binding = 5, r32ui) coherent uniform uimage2D counts;
shared uint partial;

vec4 read(layout(rgba32f) readonly image2D from) { return vec4(imageSize(from), 0, 0); }

void main() {
  uint id = gl_GlobalInvocationID.x;
  if (gl_LocalInvocationIndex == 0u) partial = 0u;
  barrier();
  atomicAdd(partial, id);
  atomicMax(largest, id);
  atomicMin(least, -int(id));
  imageAtomicAdd(counts, ivec2(gl_WorkGroupID.xy), 1u);
  memoryBarrier();
  barrier();
  if (gl_LocalInvocationIndex == 0u) {
    atomicAdd(sum, partial);
    atomicAdd(count, imageLoad(counts, ivec2(gl_WorkGroupID.xy)).x);
    atomicCompSwap(swapped, 0u, 5u);
    texel = imageLoad(colors, ivec2(2, 1)).z;
    side = int(read(colors).x);
  }
}
