// SSA construction: replaces local variables with the values stored in them, and with phis where
// those meet. An access to a part becomes an extraction from, or an insertion into, the whole.
//
// Phis go on iterated dominance frontiers (Cytron et al., 1991), but only below a store that
// dominates every other access, which for most variables is their declaration. A variable stays in
// memory if an array in it is indexed dynamically, or if its phis would be out of all proportion to
// the function. Some phis are unused or trivial, and are left to later passes.
//
// Returns whether anything changed.
#pragma once

#include "passes/optimize/context.h"
#include "passes/optimize/locals.h"

namespace gliss::passes {

bool promote_locals(Context& context, Value function, const Locals& locals);

}  // namespace gliss::passes
