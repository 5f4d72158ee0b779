// What a variable can be initialised with, and which variables are constants.
#pragma once

#include <cstdint>

#include "glsl/check/context.h"

namespace gliss::glsl {

// Converts `written` and gives it to the variable. Leaves the variable without a type if its value
// is needed but faulty.
void initialize_variable(Context& context, Variable& variable, ExprId written);

// For a variable with `constant_id = id`, whose qualifiers stand at `qualifiers`.
void make_specialization_constant(Context& context, Variable& variable, uint32_t id,
                                  Span qualifiers);

}  // namespace gliss::glsl
