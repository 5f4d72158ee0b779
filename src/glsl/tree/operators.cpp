#include "glsl/tree/operators.h"

#include <iterator>

#include "base/static_table.h"

namespace gliss::glsl {
namespace {

using spirv::Op;

struct OperatorRow {
  InlineText<2> text;
  Op for_float = Op::Nop;
  Op for_signed = Op::Nop;
  Op for_unsigned = Op::Nop;
  Op for_bool = Op::Nop;
};

// In the order of Operator.
constexpr OperatorRow kOperators[] = {
    {""},
    {"+", Op::FAdd, Op::IAdd, Op::IAdd},
    {"-", Op::FSub, Op::ISub, Op::ISub},
    {"*", Op::FMul, Op::IMul, Op::IMul},
    {"/", Op::FDiv, Op::SDiv, Op::UDiv},
    {"%", Op::FMod, Op::SMod, Op::UMod},
    {"<<", Op::Nop, Op::ShiftLeftLogical, Op::ShiftLeftLogical},
    {">>", Op::Nop, Op::ShiftRightArithmetic, Op::ShiftRightLogical},
    {"&", Op::Nop, Op::BitwiseAnd, Op::BitwiseAnd},
    {"|", Op::Nop, Op::BitwiseOr, Op::BitwiseOr},
    {"^", Op::Nop, Op::BitwiseXor, Op::BitwiseXor},
    {"<", Op::FOrdLessThan, Op::SLessThan, Op::ULessThan},
    {">", Op::FOrdGreaterThan, Op::SGreaterThan, Op::UGreaterThan},
    {"<=", Op::FOrdLessThanEqual, Op::SLessThanEqual, Op::ULessThanEqual},
    {">=", Op::FOrdGreaterThanEqual, Op::SGreaterThanEqual, Op::UGreaterThanEqual},
    {"==", Op::FOrdEqual, Op::IEqual, Op::IEqual, Op::LogicalEqual},
    {"!=", Op::FUnordNotEqual, Op::INotEqual, Op::INotEqual, Op::LogicalNotEqual},
    {"&&", Op::Nop, Op::Nop, Op::Nop, Op::LogicalAnd},
    {"||", Op::Nop, Op::Nop, Op::Nop, Op::LogicalOr},
    {"^^", Op::Nop, Op::Nop, Op::Nop, Op::LogicalNotEqual},
    {","},
    {"+"},
    {"-", Op::FNegate, Op::SNegate, Op::SNegate},
    {"!", Op::Nop, Op::Nop, Op::Nop, Op::LogicalNot},
    {"~", Op::Nop, Op::Not, Op::Not},
};

static_assert(std::size(kOperators) == static_cast<size_t>(Operator::BitNot) + 1);

}  // namespace

std::string_view spelling(Operator op) { return kOperators[static_cast<size_t>(op)].text.view(); }

Op lanewise_opcode(Operator op, ScalarType scalar) {
  const OperatorRow& row = kOperators[static_cast<size_t>(op)];
  if (is_float(scalar)) {
    return row.for_float;
  }
  if (scalar == ScalarType::Bool) {
    return row.for_bool;
  }
  return is_signed_integer(scalar) ? row.for_signed : row.for_unsigned;
}

}  // namespace gliss::glsl
