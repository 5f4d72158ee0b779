// The operations that regroup bits. The first lane always holds the least significant ones.
#pragma once

#include <span>

#include "eval/evaluate.h"

namespace gliss::eval {

Outcome evaluate_bitcast(const Operand& operand, Result result);

// Unsupported for an operation that neither packs nor unpacks.
Outcome evaluate_packing(spirv::Std450 op, const Operand& operand, Result result);

}  // namespace gliss::eval
