#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_QCOM_cooperative_matrix_conversion : require
// args: --target-env=vulkan1.3
// has: OpBitCastArrayQCOM %_arr_half_uint_16
// has: OpCompositeConstructCoopMatQCOM
// has: OpCompositeExtractCoopMatQCOM %_arr_uint_uint_8
// has: OpExtractSubArrayQCOM %_arr_uint_uint_2
layout(binding = 0) buffer Data { uint words[8]; uint pair[2]; };
void main() {
  float16_t row[16];
  coopmat<float16_t, gl_ScopeSubgroup, 64, 16, gl_MatrixUseA> m;
  bitcastQCOM(words, row);
  vectorToCoopmatQCOM(row, m);
  coopmatToVectorQCOM(m, words);
  extractSubArrayQCOM(words, 4, pair);
}
