// Works out what a call of a function does, so that the calls that are not inlined can still be
// merged or removed. Context::effects() then gives the answer for each call.
#pragma once

#include "passes/optimize/context.h"

namespace gliss::passes {

void summarize_function(Context& context, Value function);

}  // namespace gliss::passes
