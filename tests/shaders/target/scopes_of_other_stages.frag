#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
// args: --target-env=vulkan1.3
layout(binding = 0) buffer Data { uint count; float value; };
#define Tile coopmat<float, gl_ScopeWorkgroup, 8, 8, gl_MatrixUseB>
void never_called() { atomicStore(count, 0u, gl_ScopeWorkgroup, 0, 0); }
void main() {
  value = Tile(value)[0];  // error[scope-not-in-stage]: no cooperative matrices of 'gl_ScopeWorkgroup'
  atomicStore(count, 1u, gl_ScopeWorkgroup, 0, 0);  // error[scope-not-in-stage]: a fragment shader has no 'gl_ScopeWorkgroup'
}
