// Turns each Private variable that only one entry point's own body uses into a local variable,
// which can then be promoted. After inlining, that is most of them.
#pragma once

#include "passes/optimize/context.h"

namespace gliss::passes {

void localize_privates(Context& context);

}  // namespace gliss::passes
