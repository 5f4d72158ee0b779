// Makes one shader of several translation units that have been parsed into the same tree.
#pragma once

#include "glsl/check/context.h"

namespace gliss::glsl {

// Each struct, global variable, block and function that several units declare becomes one, and
// every use refers to that one (GLSL 4.60 sections 4.2 and 6.1). Reports declarations that differ
// and functions with two bodies.
void merge_units(Context& context);

}  // namespace gliss::glsl
