// Chains of `?:` that are too long for each link to nest in the one before. Generators write lookup
// tables so, with thousands of links.
#pragma once

#include "lower/context.h"

namespace gliss::lower {

// Whether too many links hang from the Select `first`.
bool is_long_select_chain(const Context& context, ExprId first);

// Makes a row of short chains, each guarded by whether the last found no true condition.
Value lower_long_select_chain(Context& context, ExprId first);

}  // namespace gliss::lower
