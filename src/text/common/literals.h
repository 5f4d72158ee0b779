// Floating-point literals.
#pragma once

#include <string>

namespace gliss::text {

// The shortest decimal that reads back as the same finite number. It has a point or an exponent,
// and no suffix: "1.0", "-0.0", "0.1", "1e+20".
std::string float_literal(float value);
std::string float_literal(double value);

}  // namespace gliss::text
