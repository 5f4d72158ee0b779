// The one evaluator behind constant expressions, folding and specialisation.
#pragma once

#include <cstdint>
#include <span>

#include "base/scalar_type.h"
#include "eval/lane.h"
#include "spirv/enums.h"

namespace gliss::eval {

// A scalar, a vector, or a matrix in column-major order.
struct Operand {
  ScalarType type = ScalarType::Float;
  std::span<const Lane> lanes;
  uint32_t columns = 1;
};

// The caller knows the result's shape, and sizes `lanes` for it.
struct Result {
  ScalarType type = ScalarType::Float;
  std::span<Lane> lanes;
};

enum class Outcome : uint8_t {
  Evaluated,
  // SPIR-V leaves the result undefined, as for an integer division by zero or an oversized shift.
  // The lanes hold a harmless value, for callers that must produce one.
  Undefined,
  // The operation is not one on values, or the operands do not fit it.
  Unsupported,
};

// In an operation that works lane by lane, a scalar operand stands for every lane.
Outcome evaluate(spirv::Op op, std::span<const Operand> operands, Result result);
Outcome evaluate(spirv::Std450 op, std::span<const Operand> operands, Result result);

}  // namespace gliss::eval
