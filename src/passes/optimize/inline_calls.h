// Replaces calls with the bodies of their functions, as the policy says.
//
// It works from the top down, so each instruction of a long chain of calls moves once. The early
// returns that join_returns() has left become breaks from a construct that runs once. A function
// that may not come back, as by discarding, is not inlined into a continue construct, which SPIR-V
// lets nothing leave.
//
// Returns the functions that the policy wanted moved and that had to stay.
#pragma once

#include <vector>

#include "passes/optimize/context.h"
#include "passes/optimize/inline_policy.h"

namespace gliss::passes {

std::vector<Value> inline_calls(Context& context, InlinePolicy& policy, Value function);

}  // namespace gliss::passes
