#version 460
#extension GL_KHR_memory_scope_semantics : require
// args: -fkeep-uncalled
layout(binding = 0) buffer Data { uint count; };
void kept() { atomicStore(count, 0u, gl_ScopeQueueFamily, 0, 0); }  // error[needs-later-spirv]: SPIR-V 1.3
void main() {}
