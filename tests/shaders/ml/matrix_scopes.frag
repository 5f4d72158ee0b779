#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_EXT_null_initializer : require
// args: --target-env=vulkan1.3
layout(constant_id = 0) const int kRows = 16;
coopmat<float, gl_ScopeWorkgroup, 16, 16, 2> wide;  // error: must be 'gl_ScopeSubgroup' in this stage
coopmat<float, gl_ScopeSubgroup, kRows, 16, 2> specialized;
void main() {
  coopmat<float, gl_ScopeSubgroup, 16, 16, 2>(specialized);  // error: their scopes or sizes differ
  tensorLayoutNV<2> nothing = {};  // error: has no null value
}
