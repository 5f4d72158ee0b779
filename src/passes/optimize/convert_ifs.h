// Replaces an `if` whose arms only compute a few values with OpSelect.
//
//   if (c) x = a + 1; else x = b;  ->  x = select(c, a + 1, b)
//
// Both arms then always run, so they may hold only cheap instructions that are defined for every
// operand and do not depend on other invocations. Under a uniform condition they may compute
// nothing. Honours DontFlatten. Returns whether anything changed.
#pragma once

#include "passes/optimize/context.h"

namespace gliss::passes {

bool convert_ifs(Context& context, Value function);

}  // namespace gliss::passes
