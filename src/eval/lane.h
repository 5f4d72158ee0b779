// One scalar of a constant.
#pragma once

#include <cstdint>

#include "base/scalar_type.h"

namespace gliss::eval {

// A scalar's bits in its own encoding, zero-extended. A bool is 0 or 1.
using Lane = uint64_t;

// Wraps `value` to the width of an integer type.
constexpr Lane from_integer(ScalarType type, uint64_t value) {
  const uint32_t width = bit_width(type);
  return width == 64 ? value : value & ((uint64_t{1} << width) - 1);
}

// Extends an integer lane by the signedness of its type.
constexpr int64_t to_integer(ScalarType type, Lane lane) {
  const uint32_t spare = 64 - bit_width(type);
  return is_signed_integer(type) ? static_cast<int64_t>(lane << spare) >> spare
                                 : static_cast<int64_t>(lane);
}

// The nearest whole number, ties to even.
double round_to_even(double value);

// Rounds to the nearest value of a float type, ties to even. A value that is too large becomes an
// infinity, or a NaN in a type that has only that, or else the largest value.
Lane from_double(ScalarType type, double value);
double to_double(ScalarType type, Lane lane);

// Converts between any two scalar types, as a GLSL constructor does.
Lane convert(ScalarType from, ScalarType to, Lane lane);

}  // namespace gliss::eval
