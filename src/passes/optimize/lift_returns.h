// Moves returns out of loops and switches, so that inlining can turn each into a single break.
//
//   for (...) { if (c) return x; }  ->  for (...) { if (c) { r = x; done = true; break; } }
//                                       if (done) return r;
//
// Returns false, and changes nothing, if a value from within such a construct is used after it:
// the new break would bypass its definition. Code that has not been optimised has no such value.
#pragma once

#include "passes/optimize/context.h"

namespace gliss::passes {

bool lift_returns(Context& context, Value function);

}  // namespace gliss::passes
