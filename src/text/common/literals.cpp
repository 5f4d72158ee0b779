#include "text/common/literals.h"

#include <cmath>
#include <limits>
#include <utility>

#include "base/format.h"

namespace gliss::text {
namespace {

std::string with_point(std::string digits) {
  return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : std::move(digits);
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
