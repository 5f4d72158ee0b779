// What follows from which functions call which.
#pragma once

#include "glsl/check/context.h"

namespace gliss::glsl {

// Reports recursion, and calls of functions that have no body.
void check_call_graph(Context& context);

}  // namespace gliss::glsl
