#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
// args: --target-env=vulkan1.3
// has: OpBitcast
layout(local_size_x = 32) in;
layout(constant_id = 0) const int kRows = 16;
layout(binding = 0) buffer Data { float value; };
void main() {
  value = coopmat<float, gl_ScopeSubgroup, 16, 16, 2>(coopmat<float, gl_ScopeSubgroup, kRows, 16, 2>(value))[0];
}
