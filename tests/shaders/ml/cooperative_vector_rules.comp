#version 460
#extension GL_NV_cooperative_vector : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
// args: --target-env=vulkan1.3
layout(binding = 0) buffer Data { float weights[]; };
shared float staged[64];
void main() {
  coopvecNV<float, 4> four;
  coopvecNV<float, 5> five;
  coopvecNV<int8_t, 4> bytes;
  coopVecMatMulNV(four, five, 1, weights, 0, 1, 5, 5, 0, false, 0);  // error[vector-product-types]: a result of M components
  coopVecMatMulNV(four, five, 1, weights, 0, 1, 4, 4, 0, false, 0);  // error[vector-product-types]: an input of K components
  coopVecMatMulNV(bytes, five, 1, weights, 0, 1, 4, 5, 0, false, 0);  // error[vector-product-types]: a result of 'float16_t'
  coopVecMatMulNV(four, five, 1, staged, 0, 1, 4, 5, 0, false, 0);  // error[array-not-in-buffer]: to be in a buffer
  coopVecOuterProductAccumulateNV(four, bytes, weights, 0, 0, 3, 0);  // error[vector-product-types]: one component type
  sin(four);  // error[no-matching-function]: no matching function
  four + five;  // error[invalid-operands]: invalid operands
  four.x;  // error[no-such-member]: has no member 'x'
}
