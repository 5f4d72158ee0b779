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

// Calls a built-in or user's function.
ExprId make_call(Context& context, const Callee& callee, std::span<const ExprId> arguments);

}  // namespace gliss::glsl
