#include "eval/packing.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace gliss::eval {
namespace {

using spirv::Std450;

// How floats are stored in a 32-bit word. An integer field spreads -1 or 0 to 1 over its range.
struct Packing {
  Std450 pack;
  Std450 unpack;
  ScalarType field;
  double field_of_one = 1;

  size_t count() const { return 32 / bit_width(field); }
  double lowest() const { return is_signed_integer(field) ? -1 : 0; }
};

constexpr Packing kPackings[] = {
    {Std450::PackSnorm4x8, Std450::UnpackSnorm4x8, ScalarType::Int8, 127},
    {Std450::PackUnorm4x8, Std450::UnpackUnorm4x8, ScalarType::Uint8, 255},
    {Std450::PackSnorm2x16, Std450::UnpackSnorm2x16, ScalarType::Int16, 32767},
    {Std450::PackUnorm2x16, Std450::UnpackUnorm2x16, ScalarType::Uint16, 65535},
    {Std450::PackHalf2x16, Std450::UnpackHalf2x16, ScalarType::Float16},
};

Outcome pack(const Packing& packing, const Operand& operand, Result result) {
  if (!is_float(operand.type) || operand.lanes.size() != packing.count()) {
    return Outcome::Unsupported;
  }
  std::array<Lane, 4> fields{};
  for (size_t index = 0; index < packing.count(); ++index) {
    double value = to_double(operand.type, operand.lanes[index]);
    if (is_integer(packing.field)) {
      value = round_to_even(std::clamp(value, packing.lowest(), 1.0) * packing.field_of_one);
    }
    fields[index] =
        convert(ScalarType::Double, packing.field, from_double(ScalarType::Double, value));
  }
  return evaluate_bitcast({packing.field, {fields.data(), packing.count()}}, result);
}

Outcome unpack(const Packing& packing, const Operand& operand, Result result) {
  std::array<Lane, 4> fields{};
  if (!is_float(result.type) || result.lanes.size() != packing.count() ||
      evaluate_bitcast(operand, {packing.field, {fields.data(), packing.count()}}) !=
          Outcome::Evaluated) {
    return Outcome::Unsupported;
  }
  for (size_t index = 0; index < packing.count(); ++index) {
    double value =
        to_double(ScalarType::Double, convert(packing.field, ScalarType::Double, fields[index]));
    if (is_integer(packing.field)) {
      value = std::max(value / packing.field_of_one, packing.lowest());
    }
    result.lanes[index] = from_double(result.type, value);
  }
  return Outcome::Evaluated;
}

}  // namespace

Outcome evaluate_bitcast(const Operand& operand, Result result) {
  const size_t from = bit_width(operand.type);
  const size_t to = bit_width(result.type);
  const size_t piece = std::min(from, to);
  const size_t total = from * operand.lanes.size();
  if (operand.type == ScalarType::Bool || result.type == ScalarType::Bool ||
      total != to * result.lanes.size() || std::max(from, to) % piece != 0) {
    return Outcome::Unsupported;
  }
  const Lane mask = ~Lane{0} >> (64 - piece);
  std::fill(result.lanes.begin(), result.lanes.end(), 0);
  for (size_t bit = 0; bit < total; bit += piece) {
    result.lanes[bit / to] |= (operand.lanes[bit / from] >> bit % from & mask) << bit % to;
  }
  return Outcome::Evaluated;
}

Outcome evaluate_packing(Std450 op, const Operand& operand, Result result) {
  if (op == Std450::PackDouble2x32 || op == Std450::UnpackDouble2x32) {
    return evaluate_bitcast(operand, result);
  }
  for (const Packing& packing : kPackings) {
    if (op == packing.pack) {
      return pack(packing, operand, result);
    }
    if (op == packing.unpack) {
      return unpack(packing, operand, result);
    }
  }
  return Outcome::Unsupported;
}

}  // namespace gliss::eval
