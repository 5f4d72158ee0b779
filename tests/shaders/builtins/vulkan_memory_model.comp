#version 450
#extension GL_KHR_memory_scope_semantics : require
#pragma use_vulkan_memory_model
// args: --target-env=vulkan1.2
// has: OpImageRead %v4uint \S+ \S+ MakeTexelVisible\|NonPrivateTexel %uint_5
// has: OpImageWrite \S+ \S+ \S+ MakeTexelAvailable\|NonPrivateTexel %uint_2
// has: OpAtomicIAdd %uint \S+ %uint_5 %uint_32768 %uint_1
// has: OpMemoryBarrier %uint_5 %uint_72
layout(binding = 0) buffer Data { volatile uint word; };
layout(binding = 1, r32ui) uniform coherent uimage2D source;
layout(binding = 2, r32ui) uniform workgroupcoherent uimage2D sink;
void main() {
  imageStore(sink, ivec2(0), imageLoad(source, ivec2(0)));
  atomicAdd(word, 1);
  memoryBarrierBuffer();
}
