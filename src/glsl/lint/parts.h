// The outermost parts of a value, for checks that tell `v.x` from `v.y`.
#pragma once

#include <cstdint>
#include <optional>

#include "glsl/tree/shader.h"

namespace gliss::glsl {

// Bit i stands for a vector's component i, a matrix's column, an array's element or a struct's
// member. A value with more parts than there are bits is only ever taken as a whole.
using Parts = uint32_t;

inline constexpr uint32_t kMaxParts = 32;
inline constexpr Parts kAllParts = ~Parts{0};

// Which parts of its first operand a member, an element or a swizzle takes. Absent if that is
// not known.
std::optional<Parts> selected_parts(const Shader& shader, ExprId selection);

}  // namespace gliss::glsl
