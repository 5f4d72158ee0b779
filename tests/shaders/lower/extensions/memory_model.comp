#version 450
#extension GL_KHR_memory_scope_semantics : require
#pragma use_vulkan_memory_model
// args: --target-env=vulkan1.2
// input: 4
// expect: 4 5 5
// has: OpMemoryModel Logical Vulkan
// has: OpLoad %int %\w+ MakePointerVisible\|NonPrivatePointer %uint_5$
// has: OpStore %relay %\w+ MakePointerAvailable\|NonPrivatePointer %uint_2$
// has: OpStore %\w+ %\w+ NonPrivatePointer$
// has: OpStore %\w+ %\w+ MakePointerAvailable\|NonPrivatePointer %uint_1$
// lacks: Coherent
layout(binding = 0) buffer Data { coherent int given; nonprivate int near; devicecoherent int far; };
shared int relay;
void main() {
  relay = given + 1;
  near = relay;
  far = relay;
}
