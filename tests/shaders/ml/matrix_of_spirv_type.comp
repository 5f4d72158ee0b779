#version 450
// args: --target-env=vulkan1.3
// has: OpTypeCooperativeMatrixKHR %half
// has: OpCooperativeMatrixMulAddKHR
// lacks: BFloat16
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_spirv_intrinsics : require
#define Half spirv_type(capabilities = [9], id = 22, 16)
layout(binding = 0) buffer Data { float values[]; };
void main() {
  coopmat<Half, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA> a;
  coopMatLoad(a, values, 0, 8, gl_CooperativeMatrixLayoutRowMajor);
  Half first = a[0];
  coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator> sum;
  sum = coopMatMulAdd(a, coopmat<Half, gl_ScopeSubgroup, 8, 8, gl_MatrixUseB>(first), sum);
  coopMatStore(sum, values, 0, 8, gl_CooperativeMatrixLayoutRowMajor);
}
