// Unrolls loops that are marked [[unroll]] and run a known number of times.
//
// The number is found by running the loop's test and the steps of its counters on constants. A loop
// stays, with its hint for the driver, if it has a break or a continue, if its bounds depend on
// specialisation, if it holds a loop that would stay, or if it would grow too large.
//
// Needs each loop's test in its header, as merge_blocks() leaves it. Returns whether anything
// changed.
#pragma once

#include "passes/optimize/context.h"

namespace gliss::passes {

bool unroll_loops(Context& context, Value function);

}  // namespace gliss::passes
