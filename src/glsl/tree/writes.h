// Which expressions are written to, and what they are parts of.
#pragma once

#include <cstddef>

#include "glsl/tree/shader.h"

namespace gliss::glsl {

// Whether the expression is a member, an element or a swizzle of its first operand. What lies
// behind a reference is no part of the reference.
bool selects_part(const Shader& shader, ExprId expr);

// Whether a Call or BuiltinCall may write to the argument with this index.
bool writes_argument(const Shader& shader, ExprId call, size_t index);

}  // namespace gliss::glsl
