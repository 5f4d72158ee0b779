// The operators (GLSL 4.60 sections 5.7 to 5.10).
#pragma once

#include "glsl/check/context.h"
#include "glsl/check/expressions/access.h"

namespace gliss::glsl {

// An operator and where it was written.
struct OperatorUse {
  Operator op = Operator::None;
  Span span;
};

ExprId make_unary(Context& context, OperatorUse use, ExprId operand);
ExprId make_binary(Context& context, OperatorUse use, ExprId left, ExprId right);
ExprId make_select(Context& context, ExprId condition, ExprId if_true, ExprId if_false);

// `use.op` is None for plain `=`.
ExprId make_assignment(Context& context, OperatorUse use, ExprId target, ExprId value);

// `kind` is PreStep or PostStep.
ExprId make_step(Context& context, ExprKind kind, OperatorUse use, ExprId target);

// Reads `expr`, and reports unless it is a scalar bool.
ExprId check_condition(Context& context, ExprId expr, Reader reader = Reader::Other);

}  // namespace gliss::glsl
