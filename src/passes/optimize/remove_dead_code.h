// Removes whatever in a function has no bearing on its effects or its result.
//
// Everything is dead until it is shown to be needed, so cycles of phis go too, and so do stores to
// local variables that nothing reads, and selections and loops in which nothing is needed. Debug
// instructions keep nothing alive.
//
// Returns whether a construct was removed, which leaves blocks to merge.
#pragma once

#include "passes/optimize/context.h"

namespace gliss::passes {

bool remove_dead_code(Context& context, Value function);

}  // namespace gliss::passes
