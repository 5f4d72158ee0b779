// The operations that take float vectors or matrices as a whole.
#pragma once

#include <span>

#include "eval/evaluate.h"

namespace gliss::eval {

Outcome evaluate_linear_algebra(spirv::Op op, std::span<const Operand> operands, Result result);
Outcome evaluate_linear_algebra(spirv::Std450 op, std::span<const Operand> operands, Result result);

}  // namespace gliss::eval
