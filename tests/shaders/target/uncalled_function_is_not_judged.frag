#version 460
#extension GL_KHR_memory_scope_semantics : require
// has: OpMemoryModel Logical GLSL450
layout(binding = 0) buffer Data { uint count; };
void for_compute() { atomicStore(count, 0u, gl_ScopeWorkgroup, 0, 0); }
void for_newer_targets() { atomicStore(count, 0u, gl_ScopeQueueFamily, 0, 0); }
void main() { count = 1u; }
