#include "glsl/builtins/image_access.h"

#include <algorithm>

namespace gliss::glsl {
namespace {

constexpr ScalarOrVector kInt{ScalarType::Int, 1};

bool has_levels(ImageShape shape) {
  return !shape.multisampled && shape.dim != ImageDim::Rect && shape.dim != ImageDim::Buffer;
}

uint32_t size_lanes(ImageShape shape) {
  return (shape.dim == ImageDim::Cube ? 2 : spatial_lanes(shape)) + (shape.arrayed ? 1 : 0);
}

class SignatureBuilder {
 public:
  SignatureBuilder(ImageAccess access, const Type& image, const Type& coordinate)
      : operation_(access.operation),
        features_(access.features),
        image_(image),
        shape_(image.image),
        coordinate_lanes_(coordinate.length.value),
        // GL_AMD_gpu_shader_half_float_fetch lets a float16_t sampler take float16_t arguments.
        real_(image.scalar == ScalarType::Float16 && coordinate.scalar == ScalarType::Float16
                  ? ScalarType::Float16
                  : ScalarType::Float) {}

  ImageSignature build() {
    switch (operation_) {
      case ImageOperation::Sample:
      case ImageOperation::Gather:
      case ImageOperation::Footprint:
        add_sampling_coordinate();
        add_level({real_, 1});
        add_tail();
        break;
      case ImageOperation::Fetch:
      case ImageOperation::Load:
      case ImageOperation::Store:
        add_texel_coordinate();
        add_sample();
        add_level(kInt);
        add_tail();
        break;
      case ImageOperation::FetchFragment:
        add_texel_coordinate();
        add(ImageArgument::FragmentIndex, {ScalarType::Uint, 1});
        signature_.result = texel();
        break;
      case ImageOperation::FetchFragmentMask:
        add_texel_coordinate();
        signature_.result = {ScalarType::Uint, 1};
        break;
      case ImageOperation::QueryLod:
        add(ImageArgument::Coordinate, {real_, spatial_lanes(shape_)});
        signature_.result = {ScalarType::Float, 2};
        break;
      case ImageOperation::TextureSize:
      case ImageOperation::ImageSize:
        add_level(kInt);
        signature_.result = {ScalarType::Int, size_lanes(shape_)};
        break;
      case ImageOperation::TextureSamples:
      case ImageOperation::ImageSamples:
      case ImageOperation::Levels:
        signature_.result = kInt;
        break;
    }
    return signature_;
  }

 private:
  bool has(ImageFeature feature) const { return features_.has(feature); }

  void add(ImageArgument meaning, ScalarOrVector type) {
    signature_.parameters.push_back({meaning, type});
  }

  void add_optional(ImageArgument meaning, ScalarOrVector type) {
    add(meaning, type);
    ++signature_.optional;
  }

  ScalarOrVector texel() const {
    const bool is_comparison = shape_.shadow && operation_ == ImageOperation::Sample;
    return {image_.scalar, is_comparison && !has(ImageFeature::ShadowVector) ? 1U : 4U};
  }

  // A shadow sampler's reference follows the position and the layer, but is never the second lane.
  // It is an argument of its own where it does not fit, or differs in type.
  void add_sampling_coordinate() {
    uint32_t lanes = spatial_lanes(shape_) + (shape_.arrayed ? 1 : 0);
    const bool has_compare_argument =
        shape_.shadow &&
        (lanes == 4 || operation_ == ImageOperation::Gather || real_ == ScalarType::Float16);
    if (shape_.shadow) {
      lanes = std::max(lanes, 2U) + (has_compare_argument ? 0 : 1);
    }
    if (has(ImageFeature::Proj)) {
      lanes = coordinate_lanes_ == 4 && !shape_.shadow ? 4 : lanes + 1;
    }
    add(ImageArgument::Coordinate, {real_, lanes});
    if (has_compare_argument) {
      add(ImageArgument::Compare, {ScalarType::Float, 1});
    }
  }

  void add_texel_coordinate() {
    if (!image_.is(TypeKind::SubpassInput) && !image_.is(TypeKind::TileAttachment)) {
      add(ImageArgument::Coordinate, {ScalarType::Int, texel_coordinate_lanes(shape_)});
    }
  }

  void add_sample() {
    if (image_.is(TypeKind::TileAttachment)) {
      add_optional(ImageArgument::Sample, kInt);
    } else if (shape_.multisampled) {
      add(ImageArgument::Sample, kInt);
    }
  }

  void add_level(ScalarOrVector lod) {
    if (has(ImageFeature::Lod) && has_levels(shape_)) {
      add(ImageArgument::Lod, lod);
    }
    if (has(ImageFeature::Grad)) {
      add(ImageArgument::GradX, {real_, spatial_lanes(shape_)});
      add(ImageArgument::GradY, {real_, spatial_lanes(shape_)});
    }
  }

  void add_tail() {
    if (has(ImageFeature::Offset)) {
      add(ImageArgument::Offset, {ScalarType::Int, spatial_lanes(shape_)});
    }
    if (has(ImageFeature::Offsets)) {
      add(ImageArgument::Offsets, {ScalarType::Int, 2});
    }
    if (has(ImageFeature::Clamp)) {
      add(ImageArgument::LodClamp, {real_, 1});
    }
    add_result();
    if (has(ImageFeature::Component) && !shape_.shadow) {
      add_optional(ImageArgument::Component, kInt);
    }
    if (has(ImageFeature::Bias)) {
      add_optional(ImageArgument::Bias, {real_, 1});
    }
  }

  void add_result() {
    if (operation_ == ImageOperation::Footprint) {
      add(ImageArgument::Granularity, kInt);
      add(ImageArgument::Coarse, {ScalarType::Bool, 1});
      add(ImageArgument::FootprintOut, {ScalarType::Uint, spatial_lanes(shape_)});
      signature_.result = {ScalarType::Bool, 1};
    } else if (operation_ == ImageOperation::Store) {
      add(ImageArgument::TexelIn, texel());
      signature_.result.lanes = 0;
    } else if (has(ImageFeature::Sparse)) {
      add(ImageArgument::TexelOut, texel());
      signature_.result = kInt;
    } else {
      signature_.result = texel();
    }
  }

  ImageOperation operation_;
  ImageFeatures features_;
  const Type& image_;
  ImageShape shape_;
  uint32_t coordinate_lanes_;
  ScalarType real_;
  ImageSignature signature_;
};

}  // namespace

bool takes_kind(ImageOperation operation, TypeKind kind) {
  switch (kind) {
    case TypeKind::CombinedSampler:
      return operation < ImageOperation::Load;
    case TypeKind::Texture:
      return operation >= ImageOperation::Fetch && operation < ImageOperation::Load;
    case TypeKind::Image:
      return operation >= ImageOperation::Load;
    case TypeKind::SubpassInput:
    case TypeKind::TileAttachment:
      return true;
    default:
      return false;
  }
}

ImageSignature image_signature(ImageAccess access, const Type& image, const Type& coordinate) {
  return SignatureBuilder(access, image, coordinate).build();
}

uint32_t spatial_lanes(ImageShape shape) {
  // By ImageDim.
  constexpr uint8_t kLanes[] = {1, 2, 3, 3, 2, 1};
  return kLanes[static_cast<int>(shape.dim)];
}

uint32_t texel_coordinate_lanes(ImageShape shape) {
  return shape.dim == ImageDim::Cube ? 3 : size_lanes(shape);
}

}  // namespace gliss::glsl
