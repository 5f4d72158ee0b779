#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_EXT_null_initializer : require
// args: --target-env=vulkan1.3
coopmat<float, gl_ScopeDevice, 16, 16, 2> wide;  // error[cooperative-matrix-scope]: must be 'gl_ScopeSubgroup' or
void main() {
  tensorLayoutNV<2> nothing = {};  // error[no-null-value]: has no null value
}
