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

constexpr bool is_shift(Operator op) {
  return op == Operator::ShiftLeft || op == Operator::ShiftRight;
}
// <, >, <= and >=.
constexpr bool is_ordering(Operator op) {
  return op >= Operator::Less && op <= Operator::GreaterEqual;
}
constexpr bool is_equality(Operator op) {
  return op == Operator::Equal || op == Operator::NotEqual;
}
// &&, || and ^^.
constexpr bool is_binary_logic(Operator op) {
  return op >= Operator::LogicalAnd && op <= Operator::LogicalXor;
}
// %, the shifts and the bitwise operators.
constexpr bool needs_integers(Operator op) {
  return (op >= Operator::Remainder && op <= Operator::BitXor) || op == Operator::BitNot;
}

std::string_view spelling(Operator op);

// The instruction that applies `op` lane by lane to operands of type `scalar`; Nop if there is
// none.
spirv::Op lanewise_opcode(Operator op, ScalarType scalar);

}  // namespace gliss::glsl
