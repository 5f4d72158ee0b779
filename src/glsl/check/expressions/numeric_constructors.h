#pragma once

#include <span>

#include "glsl/check/context.h"

namespace gliss::glsl {

// Constructs a scalar, vector, matrix or cooperative type from at least one sound argument.
ExprId make_numeric_constructor(Context& context, TypeId type, Span span,
                                std::span<const ExprId> arguments);

}  // namespace gliss::glsl
