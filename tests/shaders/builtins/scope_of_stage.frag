#version 450
#extension GL_KHR_memory_scope_semantics : require
// args: --target-env=vulkan1.1
layout(binding = 0) buffer Data { uint count; };
void never_called() { atomicAdd(count, 1u, gl_ScopeWorkgroup, 0, 0); }
void main() { atomicAdd(count, 1u, gl_ScopeWorkgroup, 0, 0); }  // error[scope-not-in-stage]: has no 'gl_ScopeWorkgroup'
