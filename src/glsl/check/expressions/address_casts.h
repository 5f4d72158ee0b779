// Conversions between numbers and what they can be the address of.
#pragma once

#include <span>

#include "glsl/check/context.h"

namespace gliss::glsl {

// To or from a reference, or to an acceleration structure.
ExprId make_address_cast(Context& context, TypeId type, Span span,
                         std::span<const ExprId> arguments);

// Whether this is a conversion to or from a handle of GL_ARB_bindless_texture.
bool converts_handle(Context& context, TypeId type, std::span<const ExprId> arguments);

}  // namespace gliss::glsl
