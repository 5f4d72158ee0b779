// Turns each Private variable that only one entry point's own body uses into a local variable,
// which can then be promoted. After inlining, that is most of them.
#pragma once

#include "passes/optimise/context.h"

namespace gliss::passes {

void localise_privates(Context& context);

}  // namespace gliss::passes
