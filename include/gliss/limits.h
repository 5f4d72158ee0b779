// The implementation limits that a shader sees as `gl_Max*` constants and is checked against.
#pragma once

#include <cstddef>
#include <cstdint>

/// Calls `X(name, default)` for each limit. Names and defaults are those of `glslc --show-limits`.
/// New limits go at the end.
// clang-format off
#define GLISS_FOR_EACH_LIMIT(X) \
  X(MaxLights, 8) \
  X(MaxClipPlanes, 6) \
  X(MaxTextureUnits, 2) \
  X(MaxTextureCoords, 8) \
  X(MaxVertexAttribs, 16) \
  X(MaxVertexUniformComponents, 4096) \
  X(MaxVaryingFloats, 60) \
  X(MaxVertexTextureImageUnits, 16) \
  X(MaxCombinedTextureImageUnits, 80) \
  X(MaxTextureImageUnits, 16) \
  X(MaxFragmentUniformComponents, 1024) \
  X(MaxDrawBuffers, 8) \
  X(MaxVertexUniformVectors, 256) \
  X(MaxVaryingVectors, 15) \
  X(MaxFragmentUniformVectors, 256) \
  X(MaxVertexOutputVectors, 16) \
  X(MaxFragmentInputVectors, 15) \
  X(MinProgramTexelOffset, -8) \
  X(MaxProgramTexelOffset, 7) \
  X(MaxClipDistances, 8) \
  X(MaxComputeWorkGroupCountX, 65535) \
  X(MaxComputeWorkGroupCountY, 65535) \
  X(MaxComputeWorkGroupCountZ, 65535) \
  X(MaxComputeWorkGroupSizeX, 1024) \
  X(MaxComputeWorkGroupSizeY, 1024) \
  X(MaxComputeWorkGroupSizeZ, 64) \
  X(MaxComputeUniformComponents, 512) \
  X(MaxComputeTextureImageUnits, 16) \
  X(MaxComputeImageUniforms, 8) \
  X(MaxComputeAtomicCounters, 8) \
  X(MaxComputeAtomicCounterBuffers, 1) \
  X(MaxVaryingComponents, 60) \
  X(MaxVertexOutputComponents, 64) \
  X(MaxGeometryInputComponents, 64) \
  X(MaxGeometryOutputComponents, 128) \
  X(MaxFragmentInputComponents, 128) \
  X(MaxImageUnits, 8) \
  X(MaxCombinedImageUnitsAndFragmentOutputs, 8) \
  X(MaxCombinedShaderOutputResources, 8) \
  X(MaxImageSamples, 0) \
  X(MaxVertexImageUniforms, 0) \
  X(MaxTessControlImageUniforms, 0) \
  X(MaxTessEvaluationImageUniforms, 0) \
  X(MaxGeometryImageUniforms, 0) \
  X(MaxFragmentImageUniforms, 8) \
  X(MaxCombinedImageUniforms, 8) \
  X(MaxGeometryTextureImageUnits, 16) \
  X(MaxGeometryOutputVertices, 256) \
  X(MaxGeometryTotalOutputComponents, 1024) \
  X(MaxGeometryUniformComponents, 512) \
  X(MaxGeometryVaryingComponents, 60) \
  X(MaxTessControlInputComponents, 128) \
  X(MaxTessControlOutputComponents, 128) \
  X(MaxTessControlTextureImageUnits, 16) \
  X(MaxTessControlUniformComponents, 1024) \
  X(MaxTessControlTotalOutputComponents, 4096) \
  X(MaxTessEvaluationInputComponents, 128) \
  X(MaxTessEvaluationOutputComponents, 128) \
  X(MaxTessEvaluationTextureImageUnits, 16) \
  X(MaxTessEvaluationUniformComponents, 1024) \
  X(MaxTessPatchComponents, 120) \
  X(MaxPatchVertices, 32) \
  X(MaxTessGenLevel, 64) \
  X(MaxViewports, 16) \
  X(MaxVertexAtomicCounters, 0) \
  X(MaxTessControlAtomicCounters, 0) \
  X(MaxTessEvaluationAtomicCounters, 0) \
  X(MaxGeometryAtomicCounters, 0) \
  X(MaxFragmentAtomicCounters, 8) \
  X(MaxCombinedAtomicCounters, 8) \
  X(MaxAtomicCounterBindings, 1) \
  X(MaxVertexAtomicCounterBuffers, 0) \
  X(MaxTessControlAtomicCounterBuffers, 0) \
  X(MaxTessEvaluationAtomicCounterBuffers, 0) \
  X(MaxGeometryAtomicCounterBuffers, 0) \
  X(MaxFragmentAtomicCounterBuffers, 0) \
  X(MaxCombinedAtomicCounterBuffers, 1) \
  X(MaxAtomicCounterBufferSize, 32) \
  X(MaxTransformFeedbackBuffers, 4) \
  X(MaxTransformFeedbackInterleavedComponents, 64) \
  X(MaxCullDistances, 8) \
  X(MaxCombinedClipAndCullDistances, 8) \
  X(MaxSamples, 4) \
  X(MaxMeshOutputVerticesNV, 256) \
  X(MaxMeshOutputPrimitivesNV, 512) \
  X(MaxMeshWorkGroupSizeX_NV, 32) \
  X(MaxMeshWorkGroupSizeY_NV, 1) \
  X(MaxMeshWorkGroupSizeZ_NV, 1) \
  X(MaxTaskWorkGroupSizeX_NV, 32) \
  X(MaxTaskWorkGroupSizeY_NV, 1) \
  X(MaxTaskWorkGroupSizeZ_NV, 1) \
  X(MaxMeshViewCountNV, 4) \
  X(MaxMeshOutputVerticesEXT, 256) \
  X(MaxMeshOutputPrimitivesEXT, 256) \
  X(MaxMeshWorkGroupSizeX_EXT, 128) \
  X(MaxMeshWorkGroupSizeY_EXT, 128) \
  X(MaxMeshWorkGroupSizeZ_EXT, 128) \
  X(MaxTaskWorkGroupSizeX_EXT, 128) \
  X(MaxTaskWorkGroupSizeY_EXT, 128) \
  X(MaxTaskWorkGroupSizeZ_EXT, 128) \
  X(MaxMeshViewCountEXT, 4) \
  X(MaxDualSourceDrawBuffersEXT, 1)
// clang-format on

namespace gliss {

enum class Limit : std::uint8_t {
#define GLISS_LIMIT_NAME(name, value) name,
  GLISS_FOR_EACH_LIMIT(GLISS_LIMIT_NAME)
#undef GLISS_LIMIT_NAME
};

inline constexpr std::size_t kLimitCount =
    static_cast<std::size_t>(Limit::MaxDualSourceDrawBuffersEXT) + 1;

/// A value for every limit.
class Limits {
 public:
  constexpr int operator[](Limit limit) const { return values_[static_cast<std::size_t>(limit)]; }
  constexpr void set(Limit limit, int value) { values_[static_cast<std::size_t>(limit)] = value; }

 private:
#define GLISS_LIMIT_DEFAULT(name, value) value,
  int values_[kLimitCount] = {GLISS_FOR_EACH_LIMIT(GLISS_LIMIT_DEFAULT)};
#undef GLISS_LIMIT_DEFAULT
};

}  // namespace gliss
