#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_NV_cooperative_matrix_decode_vector : require
#extension GL_EXT_buffer_reference : require
// args: --target-env=vulkan1.3
// has: OpTypeTensorLayoutNV %uint_2 %uint_1
// has: OpTypeTensorViewNV %uint_2 %false %uint_1 %uint_0
// has: OpTensorLayoutSliceNV %\w+ %\w+ %uint_1 %uint_8 %uint_2 %uint_9
// has: None TensorView\|DecodeFunc\|DecodeVectorFunc %\w+ %decode %decode_pair
// has: OpCooperativeMatrixStoreTensorNV .* None None
// has: OpCooperativeMatrixReduce(NV|EXT) .* Column %larger
// has: OpCooperativeMatrixPerElementOp(NV|EXT) %\w+ %\w+ %scaled %float_2 %\w+
// has: OpCooperativeMatrixTransposeNV
// lacks: maintenance1
#define Matrix(T, use) coopmat<T, gl_ScopeSubgroup, 8, 8, gl_MatrixUse##use>
layout(buffer_reference) buffer Block { float scale; };
layout(binding = 0) buffer Data { float values[]; };
float decode(const in Block block, const in uint at[2], const in uint within[2]) {
  return block.scale * within[at[0]];
}
vec2 decode_pair(const in Block block, const in uint at[2], const in uint within[2]) {
  return vec2(block.scale);
}
int larger(const in int a, const in int b) { return max(a, b); }
float larger(const in float a, const in float b) { return max(a, b); }
float scaled(const in uint row, const in uint column, const in float x, const in float by,
             const in float other) {
  return x * by + other;
}
void main() {
  tensorLayoutNV<2, gl_CooperativeMatrixClampModeConstantNV> tiles =
      createTensorLayoutNV(2, gl_CooperativeMatrixClampModeConstantNV);
  tiles = sliceTensorLayoutNV(setTensorLayoutDimensionNV(tiles, 16, 16), 1, 8, 2, 9);
  Matrix(float, Accumulator) m;
  coopMatLoadTensorNV(m, values, 0, tiles, createTensorViewNV(2, false, 1, 0), decode, decode_pair);
  coopMatReduceNV(m, m, gl_CooperativeMatrixReduceColumnNV, larger);
  coopMatPerElementNV(m, m, scaled, 2.0, m);
  Matrix(float, B) b;
  coopMatTransposeNV(b, m);
  coopMatStoreTensorNV(b, values, 0, tiles);
  coopMatStoreTensorNV(Matrix(uint, A)(Matrix(int, Accumulator)(m)), values, 64, tiles);
}
