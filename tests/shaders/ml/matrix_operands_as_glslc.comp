#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
// args: -Wpedantic --target-env=vulkan1.3
// has: OpCooperativeMatrixMulAddKHR .* MatrixBSignedComponentsKHR\|SaturatingAccumulationKHR$
// lacks: NonWritable
layout(local_size_x = 32) in;
layout(binding = 0) readonly buffer Data { uint values[]; };
void main() {
  coopmat<uint, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA> a;
  coopmat<uint, gl_ScopeSubgroup, 8, 8, gl_MatrixUseB> b;
  coopmat<uint, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator> c;
  c = coopMatMulAdd(a, b, c, 18);  // warning[matrix-operands-unknown]: needs 0 or
  coopMatStore(c, values, 0, 8, 0);  // warning[write-to-read-only]: 'values'
}
