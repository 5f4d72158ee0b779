#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_QCOM_cooperative_matrix_conversion : require
// args: --target-env=vulkan1.3
#define Matrix(T, use) coopmat<T, gl_ScopeSubgroup, 8, 8, gl_MatrixUse##use>
void main() {
  uint words[8];
  float floats[4];
  vec2 pairs[4];
  Matrix(float, A) a;
  Matrix(float16_t, B) b;
  bitcastQCOM(words, floats);  // error[array-bitcast-size]: the same size in bytes
  bitcastQCOM(words, pairs);  // error[conversion-array-type]: an array of 'int', 'uint', 'float' or 'float16_t'
  extractSubArrayQCOM(words, 0, floats);  // error[conversion-array-type]: arrays of one element type
  vectorToCoopmatQCOM(floats, a);  // error[matrix-line-mismatch]: as large as a row
  coopmatToVectorQCOM(b, words);  // error[matrix-line-mismatch]: 32 bytes in each row of an A
}
