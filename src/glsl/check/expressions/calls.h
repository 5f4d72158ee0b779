#pragma once

#include <span>

#include "glsl/check/context.h"

namespace gliss::glsl {

struct Callee {
  Name name;
  Span name_span;
  // From the name to the closing parenthesis.
  Span span;
};

// `subroutine` has a subroutine type.
ExprId make_subroutine_call(Context& context, ExprId subroutine, Span span,
                            std::span<const ExprId> arguments);

// Calls a built-in or user's function.
ExprId make_call(Context& context, const Callee& callee, std::span<const ExprId> arguments);

}  // namespace gliss::glsl
