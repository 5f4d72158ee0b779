#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_EXT_buffer_reference : require
// args: --target-env=vulkan1.3
#define Matrix(T, use) coopmat<T, gl_ScopeSubgroup, 8, 8, gl_MatrixUse##use>
layout(buffer_reference) buffer Block { float scale; };
layout(binding = 0) buffer Data { float values[]; };
shared float staged[64];
float decode(const in Block block, const in uint at[2], const in uint within[2]) { return 1; }
float sum(float a, float b) { return a + b; }
float missing(const in float a, const in float b);
void main() {
  tensorLayoutNV<2> tiles = createTensorLayoutNV(2);
  Matrix(float, Accumulator) m;
  Matrix(float, A) a;
  createTensorLayoutNV(6);  // error[tensor-dimensions]: at most 5 dimensions
  createTensorLayoutNV(2, 9);  // error[tensor-clamp-mode]: 9 is not a 'gl_CooperativeMatrixClampMode'
  createTensorViewNV(2, false, 1, 1);  // error[tensor-view-permutation]: must list each of its dimensions once
  createTensorViewNV(2, 1);  // error[type-arguments]: must be a 'bool'
  sliceTensorLayoutNV(tiles, 0, 8);  // error[tensor-dimension-values]: needs 4 values for 2 dimensions, not 2
  setTensorLayoutStrideNV(tiles, 8, 1.0);  // error[tensor-dimension-values]: needs a 'uint' here
  coopMatLoadTensorNV(m, staged, 0, tiles, decode);  // error[array-not-in-buffer]: to be in a buffer
  coopMatLoadTensorNV(m, values, 0, createTensorLayoutNV(3), decode);  // error[callback-signature-mismatch]: const in uint[3]
  coopMatLoadTensorNV(m, values, 0, tiles, decode, decode);  // error[feature-unavailable]: GL_NV_cooperative_matrix_decode_vector
  coopMatReduceNV(m, m, 1, sum);  // error[callback-signature-mismatch]: 'float sum(const in float, const in float)'
  coopMatReduceNV(m, m, 4, sum);  // error[matrix-reduction-size]: half the rows and columns
  coopMatReduceNV(m, m, 5, sum);  // error[matrix-reduction-size]: one of the 'gl_CooperativeMatrixReduce' constants
  coopMatPerElementNV(a, m, sum);  // error[matrix-type-mismatch]: matrices of one type
  coopMatTransposeNV(a, m);  // error[matrix-use-mismatch]: a result of 'gl_MatrixUseB'
  Matrix(float, Accumulator)(a);  // error[feature-unavailable]: GL_EXT_cooperative_matrix_maintenance1
  sum == sum;  // error[not-a-value]: cannot compare functions
}
