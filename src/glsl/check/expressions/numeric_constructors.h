#pragma once

#include <span>

#include "base/small_vector.h"
#include "glsl/check/context.h"

namespace gliss::glsl {

// Constructs a scalar, vector, matrix or cooperative type from at least one sound argument.
ExprId make_numeric_constructor(Context& context, TypeId type, Span span,
                                std::span<const ExprId> arguments);

// The lanes of a scalar, vector or matrix Construct, from those of all its arguments as `scalar`s.
SmallVector<eval::Lane, 16> arrange_components(const Shader& shader, const Expr& constructor,
                                               ScalarType scalar,
                                               SmallVector<eval::Lane, 16> components);

}  // namespace gliss::glsl
