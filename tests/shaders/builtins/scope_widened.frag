#version 450
#pragma use_vulkan_memory_model
#extension GL_KHR_memory_scope_semantics : require
// args: --target-env=vulkan1.2
// has: MakePointerAvailable\|NonPrivatePointer %uint_5
layout(binding = 0) workgroupcoherent buffer Data { uint count; };
void main() { count = 1; }
