#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_KHR_memory_scope_semantics : require
// The workgroup's size must still be defined before a matrix type of that scope.
// args: -O --target-env=vulkan1.3
// has: OpSpecConstant [^]*OpTypeCooperativeMatrixKHR
layout(local_size_x_id = 0) in;
layout(binding = 0) buffer Data { float values[]; };
void main() {
  coopMatStore(coopmat<float, gl_ScopeWorkgroup, 32, 32, gl_MatrixUseAccumulator>(1.0), values, 0,
               32, gl_CooperativeMatrixLayoutRowMajor);
}
