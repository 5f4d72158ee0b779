#version 460
#extension GL_NV_cooperative_matrix2 : require
#extension GL_KHR_memory_scope_semantics : require
// args: --target-env=vulkan1.3
float sum(const in float a, const in float b) { return a + b; }
void main() {
  coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA> a;
  coopmat<float, gl_ScopeWorkgroup, 8, 8, gl_MatrixUseB> b;
  coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator> c;
  coopMatMulAdd(a, b, c);  // error[matrix-scope-mismatch]: one scope
  coopMatReduceNV(c, c, gl_CooperativeMatrixReduceRowNV, (0, sum));  // error[callback-not-function]: name
}
