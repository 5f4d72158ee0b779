// The types that a built-in function's generic type ranges over.
#pragma once

#include <cstdint>

#include "base/flags.h"
#include "base/scalar_type.h"
#include "glsl/availability/language.h"
#include "glsl/types/type.h"

namespace gliss::glsl {

// A type without its scalar. Those of images are shared by samplers, textures and storage images.
enum class Shape : uint8_t {
  Scalar,
  Vector2,
  Vector3,
  Vector4,
  LongVector,
  CooperativeVector,
  SquareMatrix,
  OblongMatrix,
  D1,
  D2,
  D3,
  Cube,
  Rect,
  Buffer,
  D1Array,
  D2Array,
  CubeArray,
  MS,
  MSArray,
  D1Shadow,
  D2Shadow,
  CubeShadow,
  RectShadow,
  D1ArrayShadow,
  D2ArrayShadow,
  CubeArrayShadow,
  External,
  Yuv,
  Subpass,
  SubpassMS,
  Attachment,
  Other,
};

using Shapes = Flags<Shape, uint32_t>;
using Scalars = Flags<ScalarType, uint32_t>;

// What a shader must enable, besides the function, to use a scalar type with it.
enum class ScalarGate : uint8_t {
  Arithmetic,
  // Arithmetic brings the overload, and a call of it needs GL_EXT_shader_subgroup_extended_types.
  Subgroup,
  None,
};

struct Family {
  // Empty for a function without a generic type.
  Scalars scalars;
  Shapes shapes;
  ScalarGate gate = ScalarGate::Arithmetic;
};

Shape shape_of(const Type& type);

// Where subgroup functions take `scalar`.
Availability subgroup_availability(ScalarType scalar);

Scalars arithmetic_scalars(const Language& language);

}  // namespace gliss::glsl
