#pragma once

#include <optional>

#include "glsl/types/type_keywords.h"

namespace gliss::glsl {

// Where a sampler, texture, image or attachment type exists; nothing if no version has it.
std::optional<TypeKeyword> describe_image_type(TypeKind kind, ScalarType texel, ImageShape shape);

}  // namespace gliss::glsl
