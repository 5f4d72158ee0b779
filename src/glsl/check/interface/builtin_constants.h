// Built-in constants, and the two ways in which a shader can change one.
#pragma once

#include <optional>

#include "glsl/check/context.h"
#include "glsl/check/declarations/qualifiers.h"
#include "glsl/check/declarations/variables.h"

namespace gliss::glsl {

// Null, with nothing reported, if this language has no such constant.
ExprId use_builtin_constant(Context& context, Name name, Span span);

// `layout(constant_id = N) gl_MaxImageUnits;`
void specialize_builtin_constant(Context& context, const Layout& layout, Name name, Span span);
// True for a constant that a shader may declare again with a value of its own.
bool is_settable_constant(const Context& context, Name name);
// Adds the execution modes that such constants set.
void finish_builtin_constants(Context& context);

}  // namespace gliss::glsl
