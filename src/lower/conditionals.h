// The operators that evaluate an operand only sometimes. Where evaluating it anyway is cheap and
// cannot be observed, they need no branch.
#pragma once

#include "lower/context.h"

namespace gliss::lower {

// `?:`
Value lower_select(Context& context, ExprId expr);

// && or ||, whose left operand has been evaluated.
Value lower_short_circuit(Context& context, ExprId expr, Value left);

}  // namespace gliss::lower
