// Turns branches whose outcome is known into plain ones, dissolves the constructs that this leaves
// without a purpose, and removes the blocks that can no longer run.
//
//   if (true) A else B     ->  A
//   do A while (false)     ->  A
//
// A construct that runs once stays if a construct nested in it breaks out of it. A dead block
// stays, emptied, if a live header names it: as OpUnreachable for a merge block, and as a branch to
// the header for a continue target. Every other pass relies on there being no other dead block.
#pragma once

#include "passes/optimize/context.h"

namespace gliss::passes {

void fold_branches(Context& context, Value function);

}  // namespace gliss::passes
