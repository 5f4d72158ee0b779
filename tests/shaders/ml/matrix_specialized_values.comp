#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
// args: --target-env=vulkan1.3
// The same expression of a specialisation constant gives the same type.
// specialize: 0 16
// expect: 5.0 5.0
layout(local_size_x = 8) in;
layout(constant_id = 0) const uint kTile = 64;
layout(binding = 0) buffer Data { float result[]; };
void main() {
  coopmat<float, gl_ScopeSubgroup, (kTile / 2), 8, gl_MatrixUseAccumulator> m =
      coopmat<float, gl_ScopeSubgroup, (kTile / 2), 8, gl_MatrixUseAccumulator>(5);
  coopMatStore(m, result, 0, 8, gl_CooperativeMatrixLayoutRowMajor);
}
