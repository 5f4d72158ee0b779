// The value of any expression.
#pragma once

#include "lower/context.h"

namespace gliss::lower {

// Has the plain layout of the expression's type; an opaque value is loaded. The result of a void
// expression must not be used. May start new blocks.
Value lower_value(Context& context, ExprId expr);

// The same without looking for a constant first: how lower_constant() reaches the operators.
Value lower_operation(Context& context, ExprId expr);

// Evaluates `expr` for its side effects alone.
void lower_effects(Context& context, ExprId expr);

}  // namespace gliss::lower
