#version 450
#extension GL_KHR_memory_scope_semantics : require
// Vulkan 1.0 has no subgroup scope for memory, so a wider one stands in.
// has: OpControlBarrier %uint_3 %uint_1
void main() { controlBarrier(gl_ScopeSubgroup, gl_ScopeSubgroup, gl_StorageSemanticsBuffer, gl_SemanticsAcquire); }
