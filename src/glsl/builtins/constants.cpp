#include "glsl/builtins/constants.h"

namespace gliss::glsl {
namespace {

using Text = InlineText<55>;

constexpr BuiltinConstant limit(Text name, Limit first, Availability availability,
                                uint8_t lanes = 1) {
  return {.name = name, .availability = availability, .limit = first, .lanes = lanes};
}

constexpr BuiltinConstant value(Text name, int32_t number, Availability availability) {
  return {name, availability, ScalarType::Int, number};
}

constexpr BuiltinConstant unsigned_value(Text name, int32_t number, Availability availability) {
  return {name, availability, ScalarType::Uint, number};
}

// glslc declares most constants of extensions whatever a shader enables. The validation layers'
// shaders and vkdt rely on that.
constexpr Availability of_extension(Ext extension) { return only(extension).waived(); }

constexpr Availability kFixedFunction = desktop(110).until(140, kNever).waived();
constexpr Availability kCulling =
    desktop(450) | Ext::ARB_cull_distance | Ext::EXT_clip_cull_distance;
constexpr Availability kGeometry = since(150, 310);
constexpr Availability kPatches = since(150, 310);
constexpr Availability kCompute = since(420, 310) | Ext::ARB_compute_shader;
constexpr Availability kImages = since(130, 310);
constexpr Availability kCounters = since(420, 310) | Ext::ARB_shader_atomic_counters;
constexpr Availability kCapture = desktop(430) | Ext::ARB_enhanced_layouts;
constexpr Availability kSamples =
    since(450, 310) | Ext::ARB_ES3_1_compatibility | Ext::OES_sample_variables;
constexpr Availability kMeshLimits = of_extension(Ext::NV_mesh_shader);
constexpr Availability kScopes = only(Ext::KHR_memory_scope_semantics);
constexpr Availability kRays = of_extension(Ext::EXT_ray_tracing) | Ext::EXT_ray_query;
constexpr Availability kMatrices = of_extension(Ext::KHR_cooperative_matrix);
constexpr Availability kMatrices2 = of_extension(Ext::NV_cooperative_matrix2);
constexpr Availability kMaintenance1 = of_extension(Ext::EXT_cooperative_matrix_maintenance1);
constexpr Availability kVectors = of_extension(Ext::NV_cooperative_vector);

constexpr BuiltinConstant kConstants[] = {
    // Limits.
    limit("gl_MaxVertexAttribs", Limit::MaxVertexAttribs, kAlways),
    limit("gl_MaxVertexTextureImageUnits", Limit::MaxVertexTextureImageUnits, kAlways),
    limit("gl_MaxCombinedTextureImageUnits", Limit::MaxCombinedTextureImageUnits, kAlways),
    limit("gl_MaxTextureImageUnits", Limit::MaxTextureImageUnits, kAlways),
    limit("gl_MaxDrawBuffers", Limit::MaxDrawBuffers, kAlways),
    limit("gl_MaxLights", Limit::MaxLights, kFixedFunction),
    limit("gl_MaxClipPlanes", Limit::MaxClipPlanes, kFixedFunction),
    limit("gl_MaxTextureUnits", Limit::MaxTextureUnits, kFixedFunction),
    limit("gl_MaxTextureCoords", Limit::MaxTextureCoords, kFixedFunction),
    limit("gl_MaxVertexUniformComponents", Limit::MaxVertexUniformComponents, desktop(110)),
    limit("gl_MaxFragmentUniformComponents", Limit::MaxFragmentUniformComponents, desktop(110)),
    limit("gl_MaxVaryingFloats", Limit::MaxVaryingFloats, desktop(110)),
    limit("gl_MaxVertexUniformVectors", Limit::MaxVertexUniformVectors, since(410, 100)),
    limit("gl_MaxFragmentUniformVectors", Limit::MaxFragmentUniformVectors, since(410, 100)),
    limit("gl_MaxVaryingVectors", Limit::MaxVaryingVectors, since(410, 100).until(kNever, 300)),
    limit("gl_MaxVertexOutputVectors", Limit::MaxVertexOutputVectors, es(300)),
    limit("gl_MaxFragmentInputVectors", Limit::MaxFragmentInputVectors, es(300)),
    limit("gl_MinProgramTexelOffset", Limit::MinProgramTexelOffset,
          since(130, 300) | Ext::EXT_gpu_shader4),
    limit("gl_MaxProgramTexelOffset", Limit::MaxProgramTexelOffset,
          since(130, 300) | Ext::EXT_gpu_shader4),
    limit("gl_MaxVaryingComponents", Limit::MaxVaryingComponents, desktop(130)),
    limit("gl_MaxClipDistances", Limit::MaxClipDistances,
          desktop(130) | Ext::EXT_clip_cull_distance),
    limit("gl_MaxCullDistances", Limit::MaxCullDistances, kCulling),
    limit("gl_MaxCombinedClipAndCullDistances", Limit::MaxCombinedClipAndCullDistances, kCulling),
    limit("gl_MaxVertexOutputComponents", Limit::MaxVertexOutputComponents, desktop(150)),
    limit("gl_MaxFragmentInputComponents", Limit::MaxFragmentInputComponents, desktop(150)),
    limit("gl_MaxGeometryVaryingComponents", Limit::MaxGeometryVaryingComponents, desktop(150)),
    limit("gl_MaxGeometryInputComponents", Limit::MaxGeometryInputComponents, kGeometry),
    limit("gl_MaxGeometryOutputComponents", Limit::MaxGeometryOutputComponents, kGeometry),
    limit("gl_MaxGeometryTextureImageUnits", Limit::MaxGeometryTextureImageUnits, kGeometry),
    limit("gl_MaxGeometryOutputVertices", Limit::MaxGeometryOutputVertices, kGeometry),
    limit("gl_MaxGeometryTotalOutputComponents", Limit::MaxGeometryTotalOutputComponents,
          kGeometry),
    limit("gl_MaxGeometryUniformComponents", Limit::MaxGeometryUniformComponents, kGeometry),
    limit("gl_MaxTessControlInputComponents", Limit::MaxTessControlInputComponents, kPatches),
    limit("gl_MaxTessControlOutputComponents", Limit::MaxTessControlOutputComponents, kPatches),
    limit("gl_MaxTessControlTextureImageUnits", Limit::MaxTessControlTextureImageUnits, kPatches),
    limit("gl_MaxTessControlUniformComponents", Limit::MaxTessControlUniformComponents, kPatches),
    limit("gl_MaxTessControlTotalOutputComponents", Limit::MaxTessControlTotalOutputComponents,
          kPatches),
    limit("gl_MaxTessEvaluationInputComponents", Limit::MaxTessEvaluationInputComponents, kPatches),
    limit("gl_MaxTessEvaluationOutputComponents", Limit::MaxTessEvaluationOutputComponents,
          kPatches),
    limit("gl_MaxTessEvaluationTextureImageUnits", Limit::MaxTessEvaluationTextureImageUnits,
          kPatches),
    limit("gl_MaxTessEvaluationUniformComponents", Limit::MaxTessEvaluationUniformComponents,
          kPatches),
    limit("gl_MaxTessPatchComponents", Limit::MaxTessPatchComponents, kPatches),
    limit("gl_MaxPatchVertices", Limit::MaxPatchVertices, kPatches),
    limit("gl_MaxTessGenLevel", Limit::MaxTessGenLevel, kPatches),
    limit("gl_MaxComputeUniformComponents", Limit::MaxComputeUniformComponents, kCompute),
    limit("gl_MaxComputeTextureImageUnits", Limit::MaxComputeTextureImageUnits, kCompute),
    limit("gl_MaxComputeImageUniforms", Limit::MaxComputeImageUniforms, kCompute),
    limit("gl_MaxComputeAtomicCounters", Limit::MaxComputeAtomicCounters, kCompute),
    limit("gl_MaxComputeAtomicCounterBuffers", Limit::MaxComputeAtomicCounterBuffers, kCompute),
    limit("gl_MaxImageUnits", Limit::MaxImageUnits, kImages),
    limit("gl_MaxCombinedImageUnitsAndFragmentOutputs",
          Limit::MaxCombinedImageUnitsAndFragmentOutputs, kImages),
    limit("gl_MaxCombinedShaderOutputResources", Limit::MaxCombinedShaderOutputResources, kImages),
    limit("gl_MaxImageSamples", Limit::MaxImageSamples, kImages),
    limit("gl_MaxVertexImageUniforms", Limit::MaxVertexImageUniforms, kImages),
    limit("gl_MaxTessControlImageUniforms", Limit::MaxTessControlImageUniforms, kImages),
    limit("gl_MaxTessEvaluationImageUniforms", Limit::MaxTessEvaluationImageUniforms, kImages),
    limit("gl_MaxGeometryImageUniforms", Limit::MaxGeometryImageUniforms, kImages),
    limit("gl_MaxFragmentImageUniforms", Limit::MaxFragmentImageUniforms, kImages),
    limit("gl_MaxCombinedImageUniforms", Limit::MaxCombinedImageUniforms, kImages),
    limit("gl_MaxVertexAtomicCounters", Limit::MaxVertexAtomicCounters, kCounters),
    limit("gl_MaxTessControlAtomicCounters", Limit::MaxTessControlAtomicCounters, kCounters),
    limit("gl_MaxTessEvaluationAtomicCounters", Limit::MaxTessEvaluationAtomicCounters, kCounters),
    limit("gl_MaxGeometryAtomicCounters", Limit::MaxGeometryAtomicCounters, kCounters),
    limit("gl_MaxFragmentAtomicCounters", Limit::MaxFragmentAtomicCounters, kCounters),
    limit("gl_MaxCombinedAtomicCounters", Limit::MaxCombinedAtomicCounters, kCounters),
    limit("gl_MaxAtomicCounterBindings", Limit::MaxAtomicCounterBindings, kCounters),
    limit("gl_MaxVertexAtomicCounterBuffers", Limit::MaxVertexAtomicCounterBuffers, kCounters),
    limit("gl_MaxTessControlAtomicCounterBuffers", Limit::MaxTessControlAtomicCounterBuffers,
          kCounters),
    limit("gl_MaxTessEvaluationAtomicCounterBuffers", Limit::MaxTessEvaluationAtomicCounterBuffers,
          kCounters),
    limit("gl_MaxGeometryAtomicCounterBuffers", Limit::MaxGeometryAtomicCounterBuffers, kCounters),
    limit("gl_MaxFragmentAtomicCounterBuffers", Limit::MaxFragmentAtomicCounterBuffers, kCounters),
    limit("gl_MaxCombinedAtomicCounterBuffers", Limit::MaxCombinedAtomicCounterBuffers, kCounters),
    limit("gl_MaxAtomicCounterBufferSize", Limit::MaxAtomicCounterBufferSize, kCounters),
    limit("gl_MaxViewports", Limit::MaxViewports,
          desktop(410) | Ext::ARB_viewport_array | Ext::OES_viewport_array),
    limit("gl_MaxTransformFeedbackBuffers", Limit::MaxTransformFeedbackBuffers, kCapture),
    limit("gl_MaxTransformFeedbackInterleavedComponents",
          Limit::MaxTransformFeedbackInterleavedComponents, kCapture),
    limit("gl_MaxSamples", Limit::MaxSamples, kSamples),
    limit("gl_MaxMeshOutputVerticesNV", Limit::MaxMeshOutputVerticesNV, kMeshLimits),
    limit("gl_MaxMeshOutputPrimitivesNV", Limit::MaxMeshOutputPrimitivesNV, kMeshLimits),
    limit("gl_MaxMeshViewCountNV", Limit::MaxMeshViewCountNV, kMeshLimits),
    limit("gl_MaxDualSourceDrawBuffersEXT", Limit::MaxDualSourceDrawBuffersEXT,
          only(Ext::EXT_blend_func_extended)),
    limit("gl_MaxComputeWorkGroupCount", Limit::MaxComputeWorkGroupCountX, kCompute, 3),
    limit("gl_MaxComputeWorkGroupSize", Limit::MaxComputeWorkGroupSizeX, kCompute, 3),
    limit("gl_MaxMeshWorkGroupSizeNV", Limit::MaxMeshWorkGroupSizeX_NV, kMeshLimits, 3),
    limit("gl_MaxTaskWorkGroupSizeNV", Limit::MaxTaskWorkGroupSizeX_NV, kMeshLimits, 3),

    // Memory scopes and semantics.
    value("gl_ScopeShaderCallEXT", 6, of_extension(Ext::EXT_ray_tracing)),
    value("gl_ScopeDevice", 1, kScopes),
    value("gl_ScopeWorkgroup", 2, kScopes),
    value("gl_ScopeSubgroup", 3, kScopes),
    value("gl_ScopeInvocation", 4, kScopes),
    value("gl_ScopeQueueFamily", 5, kScopes.waived()),
    value("gl_SemanticsRelaxed", 0x0, kScopes),
    value("gl_SemanticsAcquire", 0x2, kScopes),
    value("gl_SemanticsRelease", 0x4, kScopes),
    value("gl_SemanticsAcquireRelease", 0x8, kScopes),
    value("gl_SemanticsMakeAvailable", 0x2000, kScopes),
    value("gl_SemanticsMakeVisible", 0x4000, kScopes),
    value("gl_SemanticsVolatile", 0x8000, kScopes),
    value("gl_StorageSemanticsNone", 0x0, kScopes),
    value("gl_StorageSemanticsBuffer", 0x40, kScopes),
    value("gl_StorageSemanticsShared", 0x100, kScopes),
    value("gl_StorageSemanticsImage", 0x800, kScopes),
    value("gl_StorageSemanticsOutput", 0x1000, kScopes),

    // Shading rates.
    value("gl_ShadingRateFlag2VerticalPixelsEXT", 1, only(Ext::EXT_fragment_shading_rate)),
    value("gl_ShadingRateFlag4VerticalPixelsEXT", 2, only(Ext::EXT_fragment_shading_rate)),
    value("gl_ShadingRateFlag2HorizontalPixelsEXT", 4, only(Ext::EXT_fragment_shading_rate)),
    value("gl_ShadingRateFlag4HorizontalPixelsEXT", 8, only(Ext::EXT_fragment_shading_rate)),

    // Rays.
    {"gl_EnableOpacityMicromapEXT", only(Ext::EXT_opacity_micromap_ray_query_mode),
     ScalarType::Bool},
    unsigned_value("gl_RayFlagsSkipTrianglesEXT", 256, only(Ext::EXT_ray_flags_primitive_culling)),
    unsigned_value("gl_RayFlagsSkipAABBEXT", 512, only(Ext::EXT_ray_flags_primitive_culling)),
    unsigned_value("gl_RayFlagsSkipBuiltinPrimitivesNV", 256,
                   of_extension(Ext::NV_linear_swept_spheres)),
    unsigned_value("gl_RayFlagsForceOpacityMicromap2StateEXT", 1024,
                   only(Ext::EXT_opacity_micromap)),
    unsigned_value("gl_RayFlagsNoneNV", 0, of_extension(Ext::NV_ray_tracing)),
    unsigned_value("gl_RayFlagsOpaqueNV", 1, of_extension(Ext::NV_ray_tracing)),
    unsigned_value("gl_RayFlagsNoOpaqueNV", 2, of_extension(Ext::NV_ray_tracing)),
    unsigned_value("gl_RayFlagsTerminateOnFirstHitNV", 4, of_extension(Ext::NV_ray_tracing)),
    unsigned_value("gl_RayFlagsSkipClosestHitShaderNV", 8, of_extension(Ext::NV_ray_tracing)),
    unsigned_value("gl_RayFlagsCullBackFacingTrianglesNV", 16, of_extension(Ext::NV_ray_tracing)),
    unsigned_value("gl_RayFlagsCullFrontFacingTrianglesNV", 32, of_extension(Ext::NV_ray_tracing)),
    unsigned_value("gl_RayFlagsCullOpaqueNV", 64, of_extension(Ext::NV_ray_tracing)),
    unsigned_value("gl_RayFlagsCullNoOpaqueNV", 128, of_extension(Ext::NV_ray_tracing)),
    unsigned_value("gl_HitKindFrontFacingTriangleEXT", 0xFE, kRays),
    unsigned_value("gl_HitKindBackFacingTriangleEXT", 0xFF, kRays),
    unsigned_value("gl_RayFlagsNoneEXT", 0, kRays),
    unsigned_value("gl_RayFlagsOpaqueEXT", 1, kRays),
    unsigned_value("gl_RayFlagsNoOpaqueEXT", 2, kRays),
    unsigned_value("gl_RayFlagsTerminateOnFirstHitEXT", 4, kRays),
    unsigned_value("gl_RayFlagsSkipClosestHitShaderEXT", 8, kRays),
    unsigned_value("gl_RayFlagsCullBackFacingTrianglesEXT", 16, kRays),
    unsigned_value("gl_RayFlagsCullFrontFacingTrianglesEXT", 32, kRays),
    unsigned_value("gl_RayFlagsCullOpaqueEXT", 64, kRays),
    unsigned_value("gl_RayFlagsCullNoOpaqueEXT", 128, kRays),
    unsigned_value("gl_RayQueryCandidateIntersectionEXT", 0, of_extension(Ext::EXT_ray_query)),
    unsigned_value("gl_RayQueryCommittedIntersectionEXT", 1, of_extension(Ext::EXT_ray_query)),
    unsigned_value("gl_RayQueryCandidateIntersectionTriangleEXT", 0,
                   of_extension(Ext::EXT_ray_query)),
    unsigned_value("gl_RayQueryCandidateIntersectionAABBEXT", 1, of_extension(Ext::EXT_ray_query)),
    unsigned_value("gl_RayQueryCommittedIntersectionNoneEXT", 0, of_extension(Ext::EXT_ray_query)),
    unsigned_value("gl_RayQueryCommittedIntersectionTriangleEXT", 1,
                   of_extension(Ext::EXT_ray_query)),
    unsigned_value("gl_RayQueryCommittedIntersectionGeneratedEXT", 2,
                   of_extension(Ext::EXT_ray_query)),
    value("gl_ClusterIDNoneNV", -1, of_extension(Ext::NV_cluster_acceleration_structure)),

    // Cooperative types and tensors.
    value("gl_CooperativeMatrixLayoutRowMajor", 0, kMatrices),
    value("gl_CooperativeMatrixLayoutColumnMajor", 1, kMatrices),
    value("gl_CooperativeMatrixLayoutRowBlockedInterleavedARM", 4202, kMatrices),
    value("gl_CooperativeMatrixLayoutColumnBlockedInterleavedARM", 4203, kMatrices),
    value("gl_MatrixOperandsSaturatingAccumulation", 0x10, kMatrices),
    value("gl_MatrixUseA", 0, kMatrices),
    value("gl_MatrixUseB", 1, kMatrices),
    value("gl_MatrixUseAccumulator", 2, kMatrices),
    value("gl_CooperativeMatrixClampModeUndefinedNV", 0, kMatrices2),
    value("gl_CooperativeMatrixClampModeConstantNV", 1, kMatrices2),
    value("gl_CooperativeMatrixClampModeClampToEdgeNV", 2, kMatrices2),
    value("gl_CooperativeMatrixClampModeRepeatNV", 3, kMatrices2),
    value("gl_CooperativeMatrixClampModeMirrorRepeatNV", 4, kMatrices2),
    value("gl_CooperativeMatrixReduceRowNV", 0x1, kMatrices2),
    value("gl_CooperativeMatrixReduceColumnNV", 0x2, kMatrices2),
    value("gl_CooperativeMatrixReduceRowAndColumnNV", 0x3, kMatrices2),
    value("gl_CooperativeMatrixReduce2x2NV", 0x4, kMatrices2),
    value("gl_CooperativeMatrixReduceRowEXT", 0x1, kMaintenance1),
    value("gl_CooperativeMatrixReduceColumnEXT", 0x2, kMaintenance1),
    value("gl_CooperativeMatrixReduceRowAndColumnEXT", 0x3, kMaintenance1),
    value("gl_CooperativeMatrixReduce2x2EXT", 0x4, kMaintenance1),
    value("gl_ComponentTypeFloat16NV", 0, kVectors),
    value("gl_ComponentTypeFloat32NV", 1, kVectors),
    value("gl_ComponentTypeFloat64NV", 2, kVectors),
    value("gl_ComponentTypeSignedInt8NV", 3, kVectors),
    value("gl_ComponentTypeSignedInt16NV", 4, kVectors),
    value("gl_ComponentTypeSignedInt32NV", 5, kVectors),
    value("gl_ComponentTypeSignedInt64NV", 6, kVectors),
    value("gl_ComponentTypeUnsignedInt8NV", 7, kVectors),
    value("gl_ComponentTypeUnsignedInt16NV", 8, kVectors),
    value("gl_ComponentTypeUnsignedInt32NV", 9, kVectors),
    value("gl_ComponentTypeUnsignedInt64NV", 10, kVectors),
    value("gl_ComponentTypeSignedInt8PackedNV", 1000491000, kVectors),
    value("gl_ComponentTypeUnsignedInt8PackedNV", 1000491001, kVectors),
    value("gl_ComponentTypeFloatE4M3NV", 1000491002, kVectors),
    value("gl_ComponentTypeFloatE5M2NV", 1000491003, kVectors),
    value("gl_CooperativeVectorMatrixLayoutRowMajorNV", 0, kVectors),
    value("gl_CooperativeVectorMatrixLayoutColumnMajorNV", 1, kVectors),
    value("gl_CooperativeVectorMatrixLayoutInferencingOptimalNV", 2, kVectors),
    value("gl_CooperativeVectorMatrixLayoutTrainingOptimalNV", 3, kVectors),
    unsigned_value("gl_TensorOperandsNonTemporalARM", 0x1, of_extension(Ext::ARM_tensors)),
    unsigned_value("gl_TensorOperandsOutOfBoundsValueARM", 0x2, of_extension(Ext::ARM_tensors)),
};

constexpr NameIndex kConstantIndex(kConstants);

}  // namespace

const BuiltinConstant* find_builtin_constant(std::string_view name, uint32_t hash) {
  const std::span<const BuiltinConstant> rows = kConstantIndex.find(kConstants, name, hash);
  return rows.empty() ? nullptr : rows.data();
}

std::span<const BuiltinConstant> all_builtin_constants() { return kConstants; }

}  // namespace gliss::glsl
