// The value of a Number token. Whether the language has its suffix is for the caller to say.
#pragma once

#include <cstdint>
#include <string_view>

#include "base/scalar_type.h"
#include "eval/lane.h"

namespace gliss::glsl {

enum class NumberProblem : uint8_t {
  None,
  // The bits of an integer do not fit its type, and `value` holds the low ones. An error from
  // GLSL 1.30 and ESSL 3.00 on. A float that is too large becomes an infinity, and is no problem.
  OutOfRange,
  InvalidSuffix,
  InvalidOctalDigit,
  MissingHexDigits,
  MissingExponent,
  // As in `1f`.
  FloatSuffixOnInteger,
};

struct Number {
  // From the suffix: u Uint, l Int64, ul Uint64, s Int16, us Uint16, f Float, lf Double, hf
  // Float16.
  ScalarType type = ScalarType::Int;
  eval::Lane value = 0;
  // Of a float, before it was rounded to its type.
  double unrounded = 0;
  // Tells `1.0f` from `1.0`.
  bool has_suffix = false;
  // 8, 10 or 16.
  uint8_t base = 10;
  NumberProblem problem = NumberProblem::None;
};

Number parse_number(std::string_view text);

// The rest of a sentence about the quoted token, such as "has an invalid suffix".
std::string_view describe(NumberProblem problem);

}  // namespace gliss::glsl
