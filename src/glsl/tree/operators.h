#pragma once

#include <cstdint>
#include <string_view>

#include "base/scalar_type.h"
#include "spirv/enums.h"

namespace gliss::glsl {

enum class Operator : uint8_t {
  None,
  Add,
  Subtract,
  Multiply,
  Divide,
  Remainder,
  ShiftLeft,
  ShiftRight,
  BitAnd,
  BitOr,
  BitXor,
  Less,
  Greater,
  LessEqual,
  GreaterEqual,
  Equal,
  NotEqual,
  LogicalAnd,
  LogicalOr,
  LogicalXor,
  Comma,
  Plus,
  Negate,
  LogicalNot,
  BitNot,
};

std::string_view spelling(Operator op);

// The instruction that applies `op` lane by lane to operands of type `scalar`; Nop if there is
// none.
spirv::Op lanewise_opcode(Operator op, ScalarType scalar);

}  // namespace gliss::glsl
