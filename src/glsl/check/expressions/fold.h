// Works out the value of an operator whose operands are constant.
#pragma once

#include "glsl/check/context.h"

namespace gliss::glsl {

// Takes a Unary, Binary or Select, and leaves it as it is unless it is a constant expression.
void fold_operation(Context& context, ExprId expr);

}  // namespace gliss::glsl
