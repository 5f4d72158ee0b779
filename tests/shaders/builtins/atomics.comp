#version 450
#extension GL_KHR_memory_scope_semantics : require
// input: 0 5 5 7 7
// expect: 36 -3 5 9 7  8 28
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data {
  uint sum;
  int signed_least;
  uint unsigned_least, swapped, kept, in_image, in_shared;
};
layout(binding = 5, r32ui) uniform coherent uimage2D counts;
shared uint total;
void main() {
  uint id = gl_LocalInvocationIndex;
  if (id == 0) atomicStore(total, 0, gl_ScopeWorkgroup, 0, gl_SemanticsRelaxed);
  barrier();
  atomicAdd(sum, id + 1);
  atomicMin(signed_least, -3);
  atomicMin(unsigned_least, -3);
  atomicCompSwap(swapped, 7, 9);
  atomicCompSwap(kept, 9, 1);
  imageAtomicAdd(counts, ivec2(1, 2), 1);
  atomicAdd(total, id);
  controlBarrier(gl_ScopeWorkgroup, gl_ScopeWorkgroup,
                 gl_StorageSemanticsShared | gl_StorageSemanticsImage, gl_SemanticsAcquireRelease);
  if (id == 0) {
    in_image = imageAtomicLoad(counts, ivec2(1, 2), gl_ScopeDevice, 0, 0);
    in_shared = total;
  }
}
