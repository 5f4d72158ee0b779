#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
// args: --target-env=vulkan1.3
// expect: 49.0 49.0 49.0
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { float values[]; };
void main() {
  coopmat<float16_t, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA> a = coopmat<float16_t, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA>(2.0);
  coopmat<float16_t, gl_ScopeSubgroup, 8, 8, gl_MatrixUseB> b = coopmat<float16_t, gl_ScopeSubgroup, 8, 8, gl_MatrixUseB>(3.0);
  coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator> c = coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator>(1.0);
  c = coopMatMulAdd(a, b, c);
  coopMatStore(c, values, 0, 8, gl_CooperativeMatrixLayoutRowMajor);
}
