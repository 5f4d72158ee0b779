#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_cooperative_matrix_maintenance1 : require
// args: --target-env=vulkan1.3
// count: 2 OpDecorate %\w+ CooperativeMatrixTransposeEXT
// has: OpCapability CooperativeMatrixConversionsEXT
// has: OpCooperativeMatrixGetCoordinateEXT %v2uint
// has: OpCooperativeMatrixReduceEXT .* Row\|Column %sum
// lacks: SPV_NV|ConversionsNV
#define Matrix(T, use) coopmat<T, gl_ScopeSubgroup, 8, 8, gl_MatrixUse##use>
layout(binding = 0) buffer Data { float values[]; };
float sum(const in float a, const in float b) { return a + b; }
void main() {
  Matrix(float, Accumulator) m = Matrix(float, Accumulator)(Matrix(float, B)(values[0]));
  coopMatReduceEXT(m, m, gl_CooperativeMatrixReduceRowAndColumnEXT, sum);
  Matrix(float, A) same;
  Matrix(float16_t, B) narrow;
  coopMatTransposeEXT(same, m);
  coopMatTransposeEXT(narrow, m);
  coopMatStore(same, values, 0, 8, 0);
  coopMatStore(narrow, values, coopMatGetCoordinateEXT(m, 0).y, 8, 0);
}
