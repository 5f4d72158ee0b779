#include "eval/evaluate.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "eval/lanewise.h"
#include "eval/linear_algebra.h"
#include "eval/packing.h"

namespace gliss::eval {
namespace {

using spirv::Op;

Outcome select(std::span<const Operand> operands, Result result) {
  const auto fits = [&](const Operand& operand) {
    return operand.lanes.size() == 1 || operand.lanes.size() == result.lanes.size();
  };
  if (operands.size() != 3 || operands[0].type != ScalarType::Bool ||
      !std::all_of(operands.begin(), operands.end(), fits) ||
      bit_width(operands[1].type) != bit_width(result.type) ||
      bit_width(operands[2].type) != bit_width(result.type)) {
    return Outcome::Unsupported;
  }
  for (size_t lane = 0; lane < result.lanes.size(); ++lane) {
    result.lanes[lane] =
        operands[operands[0].lane_or_scalar(lane) != 0 ? 1 : 2].lane_or_scalar(lane);
  }
  return Outcome::Evaluated;
}

Outcome reduce_bools(Op op, std::span<const Operand> operands, Result result) {
  if (operands.size() != 1 || operands[0].type != ScalarType::Bool || result.lanes.size() != 1) {
    return Outcome::Unsupported;
  }
  const std::span<const Lane> lanes = operands[0].lanes;
  const auto false_count = static_cast<size_t>(std::count(lanes.begin(), lanes.end(), 0));
  result.lanes[0] = (op == Op::All ? false_count == 0 : false_count < lanes.size()) ? 1 : 0;
  return Outcome::Evaluated;
}

// Takes only vectors: the packed form needs an operand that is no value.
Outcome integer_dot(Op op, std::span<const Operand> operands, Result result) {
  if (operands.size() != 2 || !is_integer(operands[0].type) || !is_integer(operands[1].type) ||
      !is_integer(result.type) || operands[0].lanes.size() < 2 ||
      operands[0].lanes.size() != operands[1].lanes.size() || result.lanes.size() != 1) {
    return Outcome::Unsupported;
  }
  const ScalarType left = integer_type(bit_width(operands[0].type), op != Op::UDot);
  const ScalarType right = integer_type(bit_width(operands[1].type), op == Op::SDot);
  uint64_t sum = 0;
  for (size_t lane = 0; lane < operands[0].lanes.size(); ++lane) {
    sum += static_cast<uint64_t>(to_integer(left, operands[0].lanes[lane])) *
           static_cast<uint64_t>(to_integer(right, operands[1].lanes[lane]));
  }
  result.lanes[0] = from_integer(result.type, sum);
  return Outcome::Evaluated;
}

bool has_nan(ScalarType type, std::span<const Lane> lanes) {
  return is_float(type) &&
         std::ranges::any_of(lanes, [&](Lane lane) { return std::isnan(to_double(type, lane)); });
}

// A NaN that arithmetic makes from numbers is negative on x86 and positive on Arm, and a module
// must not depend on the processor that compiled it.
Outcome with_plain_nans(Outcome outcome, std::span<const Operand> operands, Result result) {
  const auto brings_nan = [](const Operand& each) { return has_nan(each.type, each.lanes); };
  if (outcome != Outcome::Unsupported && has_nan(result.type, result.lanes) &&
      std::ranges::none_of(operands, brings_nan)) {
    std::ranges::replace_if(
        result.lanes, [&](Lane lane) { return std::isnan(to_double(result.type, lane)); },
        from_double(result.type, std::numeric_limits<double>::quiet_NaN()));
  }
  return outcome;
}

template <typename Opcode>
Outcome evaluate_arithmetic(Opcode op, std::span<const Operand> operands, Result result) {
  const LanewiseOperation* operation = find_lanewise(op);
  if (operation == nullptr) {
    return with_plain_nans(evaluate_linear_algebra(op, operands, result), operands, result);
  }
  const Outcome outcome = evaluate_lanewise(*operation, operands, result);
  // A second member may hold integers.
  return operation->member_count == 1 ? with_plain_nans(outcome, operands, result) : outcome;
}

}  // namespace

Outcome evaluate(Op op, std::span<const Operand> operands, Result result) {
  switch (op) {
    case Op::Select:
      return select(operands, result);
    case Op::Any:
    case Op::All:
      return reduce_bools(op, operands, result);
    case Op::SDot:
    case Op::UDot:
    case Op::SUDot:
      return integer_dot(op, operands, result);
    case Op::Bitcast:
      return operands.size() == 1 ? evaluate_bitcast(operands[0], result) : Outcome::Unsupported;
    default:
      break;
  }
  return evaluate_arithmetic(op, operands, result);
}

Outcome evaluate(spirv::Std450 op, std::span<const Operand> operands, Result result) {
  const Outcome outcome = evaluate_arithmetic(op, operands, result);
  return outcome == Outcome::Unsupported && operands.size() == 1
             ? evaluate_packing(op, operands[0], result)
             : outcome;
}

}  // namespace gliss::eval
