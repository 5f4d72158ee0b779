// Works out what a call of a function does, so that the calls that are not inlined can still be
// merged or removed. Context::effects() then gives the answer for each call.
#pragma once

#include "passes/optimise/context.h"

namespace gliss::passes {

void summarise_function(Context& context, Value function);

}  // namespace gliss::passes
