#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_buffer_reference : require
// args: --target-env=vulkan1.3
// Each x becomes (x * x + 2x) / 2 - 1, as an integer, and the matrix is stored by columns.
// input: 2.0 0 0 0 0 0 0 0 4.0 0 0 0 0 0 0 0 6.0
// expect: 3 11 23 -1
#define Matrix(T, use) coopmat<T, gl_ScopeSubgroup, 8, 8, gl_MatrixUse##use>
layout(local_size_x = 8) in;
layout(buffer_reference) buffer Floats { vec2 pairs[]; };
layout(push_constant) uniform Push { Floats floats; };
layout(binding = 0) buffer Data { int result[]; };
void halve(inout Matrix(float, Accumulator) m) { m /= Matrix(float, Accumulator)(2); }
void main() {
  Matrix(float, Accumulator) m[2];
  coopMatLoad(m[1], floats.pairs, 0, 4, gl_CooperativeMatrixLayoutRowMajor);
  m[0] = m[1] * m[1] - -m[1] * 2.0;
  halve(m[0]);
  for (int index = 0; index < m[0].length(); ++index) {
    m[0][index] -= 1.0;
  }
  coopMatStore(Matrix(int, Accumulator)(m[0]), result, 0, 8, gl_CooperativeMatrixLayoutColumnMajor);
}
