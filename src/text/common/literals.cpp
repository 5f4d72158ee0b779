#include "text/common/literals.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/format.h"

namespace gliss::text {
namespace {

std::string with_point(std::string digits) {
  if (std::ranges::none_of(digits, [](char digit) { return digit == '.' || digit == 'e'; })) {
    digits += ".0";
  }
  return digits;
}

}  // namespace

std::string float_literal(float value) {
  // The shortest form of the largest float lies above it, and a compiler that reads a double first
  // calls that out of range.
  if (std::abs(value) == std::numeric_limits<float>::max()) {
    return float_literal(static_cast<double>(value));
  }
  return with_point(format("{}", value));
}

std::string float_literal(double value) { return with_point(format("{}", value)); }

}  // namespace gliss::text
