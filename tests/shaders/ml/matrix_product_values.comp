#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
// args: --target-env=vulkan1.3
// A[r][c] is 8r + c, and B is the same memory read by columns, so the product is A times its transpose.
// expect: 141.0 365.0 589.0 813.0 1037.0 1261.0 1485.0 1709.0 365.0 1101.0
#define Matrix(T, use) coopmat<T, gl_ScopeSubgroup, 8, 8, gl_MatrixUse##use>
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { float result[64]; };
shared float16_t factors[64];
void main() {
  for (uint at = gl_LocalInvocationIndex; at < 64; at += 8) {
    factors[at] = float16_t(at);
  }
  barrier();
  Matrix(float16_t, A) a;
  Matrix(float16_t, B) b;
  coopMatLoad(a, factors, 0, 8, gl_CooperativeMatrixLayoutRowMajor);
  coopMatLoad(b, factors, 0, 8, gl_CooperativeMatrixLayoutColumnMajor);
  Matrix(float, Accumulator) c = coopMatMulAdd(a, b, Matrix(float, Accumulator)(1));
  coopMatStore(c, result, 0, 8, gl_CooperativeMatrixLayoutRowMajor);
}
