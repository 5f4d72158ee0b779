// Removes blocks that only pass control on.
//
//   if (c) A else {}         the empty arm becomes an edge to the merge block
//   if (c) break;            becomes one conditional branch, with no construct of its own
//   body -> continue target  become one block, where nothing else continues
//
// Inlining, unrolling and drivers work less well on what it leaves, so it runs last, and for size.
#pragma once

#include "passes/optimize/context.h"

namespace gliss::passes {

void compact_branches(Context& context, Value function);

}  // namespace gliss::passes
