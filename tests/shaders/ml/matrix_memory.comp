#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_shader_64bit_indexing : require
// args: --target-env=vulkan1.1
// args: --target-env=vulkan1.3
// has: OpMemoryModel Logical Vulkan
// has: OpCooperativeMatrixLoadKHR .* MakePointerVisible\|NonPrivatePointer
// has: OpCooperativeMatrixStoreKHR .* MakePointerAvailable\|NonPrivatePointer
// has: OpAccessChain %_ptr_StorageBuffer_float .* %ulong_4294967296
// has: OpCapability CooperativeMatrixLayoutsARM
#define Matrix(T, use) coopmat<T, gl_ScopeSubgroup, 8, 8, gl_MatrixUse##use>
layout(binding = 0) coherent buffer Data { float values[]; };
void main() {
  Matrix(float, A) m;
  coopMatLoad(m, values, 1ul << 32, 2, gl_CooperativeMatrixLayoutRowBlockedInterleavedARM);
  coopMatStore(m, values, 0, 8, gl_CooperativeMatrixLayoutRowMajor);
}
