// Works out the value of an operator whose operands are constant.
#pragma once

#include <span>

#include "eval/evaluate.h"
#include "glsl/check/context.h"

namespace gliss::glsl {

// Takes a Unary, Binary or Select, and leaves it as it is unless it is a constant expression.
void fold_operation(Context& context, ExprId expr);

// Applies the arithmetic of a Unary or Binary to `values`. False if it has none for them.
bool evaluate_operation(const Shader& shader, const Expr& operation,
                        std::span<const eval::Operand> values, eval::Result result);

}  // namespace gliss::glsl
