#include "eval/lanewise.h"

#include <cmath>

namespace gliss::eval {
namespace {

Family family_of(ScalarType type) {
  return is_float(type) ? Family::Float : is_integer(type) ? Family::Integer : Family::Bool;
}

bool fits(const LanewiseOperation& operation, std::span<const Operand> operands, Result result) {
  if (operands.size() != operation.operand_count || family_of(result.type) != operation.result ||
      result.lanes.size() % operation.member_count != 0) {
    return false;
  }
  for (size_t index = 0; index < operands.size(); ++index) {
    const size_t size = operands[index].lanes.size();
    if (family_of(operands[index].type) != operation.operands[index] ||
        (size != 1 && size * operation.member_count != result.lanes.size())) {
      return false;
    }
  }
  return true;
}

}  // namespace

LaneResult detail::Codec<FromFloat>::encode(ScalarType type, FromFloat source) {
  const auto magnitude_bits = static_cast<int>(bit_width(type)) - (source.is_signed ? 1 : 0);
  const double bound = std::ldexp(1.0, magnitude_bits);
  const double whole = std::trunc(source.value);
  const bool is_in_range = whole >= (source.is_signed ? -bound : 0) && whole < bound;
  return {convert(ScalarType::Double, type, from_double(ScalarType::Double, whole)), !is_in_range};
}

Outcome evaluate_lanewise(const LanewiseOperation& operation, std::span<const Operand> operands,
                          Result result) {
  if (!fits(operation, operands, result)) {
    return Outcome::Unsupported;
  }
  Outcome outcome = Outcome::Evaluated;
  const size_t count = result.lanes.size() / operation.member_count;
  for (size_t lane = 0; lane < count; ++lane) {
    std::array<Scalar, kMaxOperands> scalars;
    for (size_t index = 0; index < operands.size(); ++index) {
      scalars[index] = {operands[index].type, operands[index].lane_or_scalar(lane)};
    }
    const LaneResult computed = operation.compute(scalars.data(), result.type);
    result.lanes[lane] = computed.lane;
    if (operation.member_count == 2) {
      result.lanes[count + lane] = computed.second;
    }
    if (computed.is_undefined) {
      outcome = Outcome::Undefined;
    }
  }
  return outcome;
}

}  // namespace gliss::eval
