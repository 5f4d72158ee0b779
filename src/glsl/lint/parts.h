// The outermost parts of a value, for checks that tell `v.x` from `v.y`, and the places that a call
// writes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "glsl/tree/shader.h"

namespace gliss::glsl {

// Bit i stands for a vector's component i, a matrix's column, an array's element or a struct's
// member. A value with more parts than there are bits is only ever taken as a whole.
using Parts = uint32_t;

inline constexpr uint32_t kMaxParts = 32;
inline constexpr Parts kAllParts = ~Parts{0};

// Whether the expression is a member, an element or a swizzle of its first operand. What lies
// behind a reference is no part of the reference.
bool selects_part(const Shader& shader, ExprId expr);

// Which parts of its first operand such an expression takes. Absent if that is not known.
std::optional<Parts> selected_parts(const Shader& shader, ExprId selection);

// Whether a Call or BuiltinCall may write to the argument with this index.
bool writes_argument(const Shader& shader, ExprId call, size_t index);

}  // namespace gliss::glsl
