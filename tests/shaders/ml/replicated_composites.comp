#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
// args: --target-env=vulkan1.3
#pragma use_replicated_composites
// has: OpConstantCompositeReplicateEXT %v4float %float_2
// has: OpSpecConstantCompositeReplicateEXT %v4float %kFill
// has: OpCompositeConstructReplicateEXT %v4float
// has: OpConstantCompositeReplicateEXT %\d+ %float_3
#define Matrix(T, use) coopmat<T, gl_ScopeSubgroup, 8, 8, gl_MatrixUse##use>
layout(constant_id = 0) const float kFill = 1;
layout(binding = 0) buffer Data { vec4 row; float values[]; };
void main() {
  row = vec4(row.x) * vec4(2) + vec4(kFill);
  coopMatStore(Matrix(float, A)(3), values, 0, 8, 0);
}
