#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
// args: --target-env=vulkan1.3
#define Matrix(T, use) coopmat<T, gl_ScopeSubgroup, 8, 8, gl_MatrixUse##use>
struct Tile { Matrix(float, A) m; };
shared Tile tile;  // error[type-has-no-memory-layout]: cannot be 'shared'
layout(binding = 0) buffer Tiles { Tile held; };  // error[block-member-type]: a block cannot hold a 'Tile'
layout(binding = 1) readonly buffer Data { float values[8]; bool flags[8]; };
void main() {
  Matrix(float, A) a;
  Matrix(float, B) b;
  Matrix(float, Accumulator) c;
  coopmat<float, gl_ScopeSubgroup, 4, 8, gl_MatrixUseB> short_b;
  float local[64];
  int order = 0;
  coopMatLoad(a, local, 0, 8, 0);  // error[array-not-in-memory]: needs an array in 'buffer' or 'shared' memory
  coopMatLoad(a, flags, 0, 8, 0);  // error[array-not-of-numbers]: needs an array of numbers
  coopMatLoad(a, values, 0, 8, order);  // error[argument-not-constant]: to be a constant
  coopMatLoad(a, values, 0ul, 8, 0);  // error[feature-unavailable]: GL_EXT_shader_64bit_indexing
  coopMatLoad(local, values, 0, 8, 0);  // error[no-matching-function]: no matching function
  coopMatLoad(a, values, 0, 8, gl_CooperativeMatrixLayoutRowBlockedInterleavedARM);  // error[matrix-layout-invalid]: a stride of 1, 2 or 4
  coopMatLoad(a, values, 0, 4, gl_CooperativeMatrixLayoutRowBlockedInterleavedARM);  // error[matrix-layout-invalid]: whole blocks of 4 by 16
  coopMatMulAdd(b, b, c);  // error[matrix-use-mismatch]: needs a matrix of 'gl_MatrixUseA'
  coopMatMulAdd(a, short_b, c);  // error[matrix-size-mismatch]: as many rows as A has columns
  coopMatMulAdd(a, b, c, 32);  // error[matrix-operands-unknown]: 'gl_MatrixOperandsSaturatingAccumulation'
  Matrix(float, B)(short_b);  // error[cooperative-matrix-shapes-differ]: their scopes or sizes differ
  Matrix(float, B)(c);  // error[feature-unavailable]: GL_NV_cooperative_matrix2
  Matrix(float, B)(a);  // error[cooperative-matrix-uses-differ]: cannot convert between 'gl_MatrixUseA' and 'gl_MatrixUseB'
  a + 1.0;  // error[invalid-operands]: invalid operands
  Tile(a) == Tile(a);  // error[invalid-operands]: invalid operands
}
