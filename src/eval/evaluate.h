// The one evaluator behind constant expressions, folding and specialisation.
#pragma once

#include <cstddef>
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

  Lane lane_or_scalar(size_t index) const { return lanes[lanes.size() == 1 ? 0 : index]; }
};

// The caller knows the result's shape, and sizes `lanes` for it. They must not overlap an
// operand's. A struct of two members, as from IAddCarry or ModfStruct, is all lanes of the first
// and then all of the second; the exponents of FrexpStruct are of type Int.
struct Result {
  ScalarType type = ScalarType::Float;
  std::span<Lane> lanes;
};

enum class Outcome : uint8_t {
  Evaluated,
  // SPIR-V leaves the result undefined, as for an integer division by zero or an oversized shift.
  // For callers that must produce a value, the lanes hold a harmless one: for floats, IEEE 754's.
  Undefined,
  // The operation is not one on values, or the operands do not fit it.
  Unsupported,
};

// In an operation that works lane by lane, a scalar operand stands for every lane.
Outcome evaluate(spirv::Op op, std::span<const Operand> operands, Result result);
Outcome evaluate(spirv::Std450 op, std::span<const Operand> operands, Result result);

}  // namespace gliss::eval
