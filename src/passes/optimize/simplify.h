// One walk down the dominator tree that folds constants, applies the rules of rewrite.h, merges
// instructions that compute the same value, and removes redundant loads and stores.
//
// It does not follow branches that cannot be taken, so constants flow through phis in the same
// walk. It ends by folding those branches. An instruction with a decoration that the IR has no flag
// for is left as it is.
#pragma once

#include "passes/optimize/context.h"

namespace gliss::passes {

void simplify(Context& context, Value function);

}  // namespace gliss::passes
