#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
// args: --target-env=vulkan1.3
// expect: -47 -47
// has: MatrixASignedComponentsKHR\|MatrixBSignedComponentsKHR\|MatrixCSignedComponentsKHR\|MatrixResultSigned
#define Matrix(T, use) coopmat<T, gl_ScopeSubgroup, 8, 8, gl_MatrixUse##use>
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { int result[]; };
void main() {
  coopMatStore(coopMatMulAdd(Matrix(int8_t, A)(-2), Matrix(int8_t, B)(3), Matrix(int, Accumulator)(1)),
               result, 0, 8, gl_CooperativeMatrixLayoutRowMajor);
}
