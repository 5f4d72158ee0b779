// Locations and components (GLSL 4.60 sections 4.4.1 and 4.4.2).
#pragma once

#include "glsl/check/context.h"

namespace gliss::glsl {

// Checks and records the locations of a global variable or block, and reports one that SPIR-V
// needs but the source leaves out.
void place_locations(Context& context, VariableId variable);

// Whether place_locations() must wait until the variable's arrays have their sizes.
bool locations_await_size(const Context& context, VariableId variable);

// How many locations a uniform of this type takes.
uint64_t uniform_locations(const Types& types, TypeId type);

}  // namespace gliss::glsl
