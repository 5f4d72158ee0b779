// Operators applied to values that have been evaluated.
#pragma once

#include "lower/context.h"

namespace gliss::lower {

Value apply_unary(Context& context, glsl::Operator op, Value operand);

// Any binary operator but the comma, with no short circuit. The operands pair as in a Binary.
// `type` is that of the left operand, or of the right one if only that is a reference.
Value apply_binary(Context& context, glsl::Operator op, TypeId type, Value left, Value right);

}  // namespace gliss::lower
