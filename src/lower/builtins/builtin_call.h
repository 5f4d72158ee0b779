// Calls of built-in functions.
#pragma once

#include "lower/context.h"

namespace gliss::lower {

// Evaluates the arguments of an ExprKind::BuiltinCall, once and from left to right, and gives its
// result in the plain layout. The result of a void function is not used.
Value lower_builtin_call(Context& context, ExprId expr);

}  // namespace gliss::lower
