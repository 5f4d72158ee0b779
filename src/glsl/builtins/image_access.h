// The parameters of texture and image functions, which follow from what a function does and from
// the shape of its image (GLSL 4.60 sections 8.9 and 8.12).
#pragma once

#include <cstdint>

#include "base/flags.h"
#include "base/scalar_type.h"
#include "base/small_vector.h"
#include "glsl/types/type.h"

namespace gliss::glsl {

enum class ImageOperation : uint8_t {
  // These need a combined sampler.
  Sample,
  Gather,
  Footprint,
  QueryLod,
  // These take a combined sampler or a texture.
  Fetch,
  FetchFragment,
  FetchFragmentMask,
  TextureSize,
  TextureSamples,
  Levels,
  // These take a storage image; Load also takes an attachment.
  Load,
  Store,
  ImageSize,
  ImageSamples,
};

enum class ImageFeature : uint8_t {
  Proj,
  // An optional last argument.
  Bias,
  // Left out for an image that has no levels.
  Lod,
  Grad,
  Offset,
  Offsets,
  Clamp,
  Sparse,
  // A gather's optional component. Left out for a shadow sampler.
  Component,
  // GLSL 1.10's shadow functions, which return a vec4.
  ShadowVector,
};

using ImageFeatures = Flags<ImageFeature, uint16_t>;

struct ImageAccess {
  ImageOperation operation = ImageOperation::Sample;
  ImageFeatures features;
};

enum class ImageArgument : uint8_t {
  Coordinate,
  Compare,
  Lod,
  Sample,
  FragmentIndex,
  GradX,
  GradY,
  Offset,
  // An array of four.
  Offsets,
  LodClamp,
  Granularity,
  Coarse,
  FootprintOut,
  TexelOut,
  TexelIn,
  Component,
  Bias,
};

struct ScalarOrVector {
  ScalarType scalar = ScalarType::Float;
  // 0 for void.
  uint32_t lanes = 1;
};

struct ImageParameter {
  ImageArgument meaning = ImageArgument::Coordinate;
  ScalarOrVector type;
};

struct ImageSignature {
  ScalarOrVector result;
  // Those after the image. A call may leave out the last `optional` of them, from the end.
  SmallVector<ImageParameter, 10> parameters;
  uint32_t optional = 0;
};

// Whether the operation applies to that kind of type.
bool takes_kind(ImageOperation operation, TypeKind kind);

// `coordinate` is the type of the call's second argument. It chooses between the two lengths of a
// projective coordinate, and between float and float16_t arguments.
ImageSignature image_signature(ImageAccess access, const Type& image, const Type& coordinate);

// The lanes of a position, a gradient or an offset: 3 for a cube.
uint32_t spatial_lanes(ImageShape shape);

// The lanes of a texel's integer coordinate. A cube's faces and layers share the third.
uint32_t texel_coordinate_lanes(ImageShape shape);

}  // namespace gliss::glsl
