// The digits that a float constant has beyond its 32 bits.
//
// By GLSL 4.60 section 4.1.4, the 0.1 in `double d = 0.1;` is a float, and is rounded before it is
// converted. glslc holds every float constant as a double until it writes the module, and shaders
// that were made with it count on the digits: a planet's radius, or `2.0 * PI`. So under its rules
// a float constant that becomes a double is worked out again, in double precision.
//
// Few shaders need that. Folding only notes what it did, and the first conversion replays the
// notes.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "base/small_vector.h"
#include "eval/lane.h"
#include "glsl/check/context.h"

namespace gliss::glsl {

struct FloatDigits {
  // Each operation that gave new floats, as it was before it became a Constant; and each literal
  // that a float cannot hold, whose payload is its Id<Number>.
  std::vector<Expr> foldings;
  size_t replayed = 0;
  // The double that stands behind each lane of the shader's pool, where one is known.
  std::vector<std::optional<eval::Lane>> doubles;
};

// `folding` has its operands still, and its lanes already.
void remember_folding(Context& context, const Expr& folding);

// The lanes of a scalar, vector or matrix that has a value, converted to `to`.
SmallVector<eval::Lane, 16> converted_lanes(Context& context, ExprId constant, ScalarType to);

}  // namespace gliss::glsl
