#version 460
#extension GL_NV_cooperative_vector : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
// args: --target-env=vulkan1.3
// has: OpCooperativeVectorLoadNV %\w+ %\w+ %uint_16
// has: OpCooperativeVectorMatrixMulAddNV .* %false %uint_32 MatrixBSignedComponentsKHR\|MatrixResultSigned
// has: OpCooperativeVectorOuterProductAccumulateNV %\w+ %uint_64 %\w+ %\w+ %int_3 %int_0 %uint_7
// has: OpCooperativeVectorReduceSumAccumulateNV %\w+ %uint_128
// has: Tanh
// lacks: LongVector
layout(binding = 0) buffer Data { float16_t weights[]; };
void main() {
  coopvecNV<int8_t, 6> given;
  coopvecNV<int, 5> sums;
  coopVecLoadNV(given, weights, 16);
  coopVecMatMulAddNV(sums, given, gl_ComponentTypeSignedInt8NV, weights, 0, gl_ComponentTypeSignedInt8NV,
                     weights, 256, gl_ComponentTypeSignedInt32NV, 5, 6,
                     gl_CooperativeVectorMatrixLayoutRowMajorNV, false, 32);
  coopvecNV<float16_t, 5> active_units = tanh(coopvecNV<float16_t, 5>(max(sums, coopvecNV<int, 5>(0))));
  coopVecOuterProductAccumulateNV(active_units, active_units * 2.0hf, weights, 64, 7,
                                  gl_CooperativeVectorMatrixLayoutTrainingOptimalNV, gl_ComponentTypeFloat16NV);
  coopVecReduceSumAccumulateNV(active_units, weights, 128);
  coopVecStoreNV(coopvecNV<float, 5>(vec2(1), active_units[4], ivec2(3)), weights, 32);
}
