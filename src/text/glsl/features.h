// What each version of GLSL and ESSL has, by itself or through an extension.
#pragma once

#include <cstdint>
#include <string_view>

#include "gliss/target.h"

namespace gliss::text::gl {

// In the order of the table in features.cpp.
enum class Feature : uint8_t {
  Always,
  // Stages
  Geometry,
  Tessellation,
  Compute,
  GeometryInvocations,
  Streams,
  // Types
  Doubles,
  DoubleAttributes,
  Int64,
  ArraysOfArrays,
  // Inputs and outputs
  VaryingLocations,
  Components,
  TransformFeedback,
  AttributeArrays,
  NoPerspective,
  SampleInterpolation,
  DualSourceBlending,
  ConservativeDepth,
  EarlyFragmentTests,
  PostDepthCoverage,
  FragCoordConventions,
  // Built-in variables
  ClipDistance,
  CullDistance,
  GeometryPointSize,
  TessellationPointSize,
  SampleVariables,
  SampleMaskIn,
  HelperInvocation,
  FragmentPrimitiveId,
  FragmentLayer,
  FragmentViewport,
  GeometryViewport,
  VertexLayer,
  DrawParameters,
  StencilExport,
  // Resources
  Bindings,
  UniformLocations,
  UniformInitializers,
  StorageBuffers,
  AtomicCounters,
  FloatAtomics,
  MemoryBarriers,
  ChosenSamplers,
  ChosenStorage,
  // Textures and images
  DesktopTextures,
  BufferTextures,
  CubeArrays,
  MultisampleTextures,
  MultisampleArrays,
  Gather,
  GatherOffsets,
  QueryLod,
  QueryLevels,
  QuerySamples,
  ShadowLod,
  ShadowArrayOffset,
  Images,
  ImageSize,
  ImageFormats,
  ImageAtomics,
  MultisampleImages,
  // Functions
  Precise,
  FusedMultiplyAdd,
  BitFunctions,
  PackUnorm2x16,
  PackSigned2x16,
  IntegerMix,
  FineDerivatives,
};

struct Support {
  bool is_core = false;
  // Without its "GL_". Empty if the feature is core, or if no extension gives it.
  std::string_view extension;

  bool is_available() const { return is_core || !extension.empty(); }
};

Support support_of(Feature feature, LanguageVersion version);
// For a message: "storage buffers".
std::string_view describe(Feature feature);

}  // namespace gliss::text::gl
