// Evaluates instructions on constants, as far as the module at hand allows it.
#pragma once

#include <span>

#include "ir/constants.h"
#include "passes/optimize/context.h"

namespace gliss::passes {

// Whether an operation on these operands may be replaced by its result. It may not if the module
// chooses how floats round or flush, which the evaluator does not follow, or if a constant of the
// result's type would need a capability that the module lacks.
bool may_fold(const Context& context, Value type, std::span<const Value> operands);

// The constant that the operation gives, or null if an operand is not a constant, the result is
// undefined, or the module rules out folding it.
Value evaluate(Context& context, Op op, Value type, std::span<const Value> operands);
// The same for an instruction, which may be one of GLSL.std.450.
Value fold_constant(Context& context, Value value);

}  // namespace gliss::passes
