// Scalar replacement: gives each member of a local struct, and each element of a local array that
// is indexed only by constants, a variable of its own.
//
//   struct { vec3 a; float b[2]; } s  ->  vec3 a; float b0; float b1
//
// A variable that is only ever accessed whole stays whole. `locals` is kept up to date, for
// promote_locals().
#pragma once

#include "passes/optimize/context.h"
#include "passes/optimize/locals.h"

namespace gliss::passes {

void split_aggregates(Context& context, Locals& locals);

}  // namespace gliss::passes
