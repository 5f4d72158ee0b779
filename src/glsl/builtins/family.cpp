#include "glsl/builtins/family.h"

#include "glsl/types/scalar_features.h"

namespace gliss::glsl {
namespace {

Shape shape_of_vector(const Type& vector) {
  constexpr Shape kShort[] = {Shape::Vector2, Shape::Vector3, Shape::Vector4};
  return vector.has(Trait::LongVector) ? Shape::LongVector : kShort[vector.length.value - 2];
}

Shape shape_of_image(ImageShape image) {
  using enum Shape;
  // By ImageDim; then plain, arrayed, shadow, and both.
  constexpr Shape kShapes[][4] = {
      {D1, D1Array, D1Shadow, D1ArrayShadow},
      {D2, D2Array, D2Shadow, D2ArrayShadow},
      {D3, Other, Other, Other},
      {Cube, CubeArray, CubeShadow, CubeArrayShadow},
      {Rect, Other, RectShadow, Other},
      {Buffer, Other, Other, Other},
  };
  if (image.yuv || image.external) {
    return image.yuv ? Yuv : External;
  }
  if (image.multisampled) {
    return image.arrayed ? MSArray : MS;
  }
  return kShapes[static_cast<int>(image.dim)][(image.arrayed ? 1 : 0) + (image.shadow ? 2 : 0)];
}

}  // namespace

Shape shape_of(const Type& type) {
  switch (type.kind) {
    case TypeKind::Scalar:
      return Shape::Scalar;
    case TypeKind::Vector:
      return shape_of_vector(type);
    case TypeKind::Matrix:
      return type.columns == type.length.value ? Shape::SquareMatrix : Shape::OblongMatrix;
    case TypeKind::CooperativeVector:
      return Shape::CooperativeVector;
    case TypeKind::CombinedSampler:
    case TypeKind::Texture:
    case TypeKind::Image:
      return shape_of_image(type.image);
    case TypeKind::SubpassInput:
      return type.image.multisampled ? Shape::SubpassMS : Shape::Subpass;
    case TypeKind::TileAttachment:
      return Shape::Attachment;
    default:
      return Shape::Other;
  }
}

Availability subgroup_availability(ScalarType scalar) {
  switch (scalar) {
    case ScalarType::Int8:
    case ScalarType::Uint8:
      return only(Ext::EXT_shader_subgroup_extended_types_int8);
    case ScalarType::Int16:
    case ScalarType::Uint16:
      return only(Ext::EXT_shader_subgroup_extended_types_int16);
    case ScalarType::Int64:
    case ScalarType::Uint64:
      return only(Ext::EXT_shader_subgroup_extended_types_int64);
    case ScalarType::Float16:
      return only(Ext::EXT_shader_subgroup_extended_types_float16);
    default:
      return kAlways;
  }
}

Scalars arithmetic_scalars(const Language& language) {
  Scalars scalars;
  for (int index = 0; index < kScalarTypeCount; ++index) {
    const auto scalar = static_cast<ScalarType>(index);
    if (language.has(arithmetic_availability(scalar))) {
      scalars.add(scalar);
    }
  }
  return scalars;
}

}  // namespace gliss::glsl
