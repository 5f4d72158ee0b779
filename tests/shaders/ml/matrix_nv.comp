#version 460
#extension GL_NV_integer_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
// args: --target-env=vulkan1.1
// has: OpSpecConstantOp %uint CooperativeMatrixLengthNV
// has: OpCooperativeMatrixLoadNV %\w+ %\w+ %uint_8 %true
// has: OpCooperativeMatrixMulAddNV
// has: OpCooperativeMatrixStoreNV %\w+ %\w+ %uint_16 %false
layout(binding = 0) buffer Data { int values[]; };
icoopmatNV<32, gl_ScopeSubgroup, 8, 8> sum;
int copy[sum.length()];
void main() {
  icoopmatNV<8, gl_ScopeSubgroup, 8, 8> factor;
  coopMatLoadNV(factor, values, 4, 8, true);
  sum = coopMatMulAddNV(factor, factor, sum);
  copy[values[0]] = sum[0];
  coopMatStoreNV(sum, values, copy[0], 16, false);
}
