// Removes the functions, variables and specialisation constants that no entry point needs. Types,
// plain constants and capabilities then go by themselves, since the writer emits only what is used.
//
// Outputs stay, as the next stage may read them, and so do inputs that turn on sample shading.
#pragma once

#include <vector>

#include "passes/optimize/context.h"

namespace gliss::passes {

void remove_dead_globals(Context& context);

// Two of its steps.
void remove_dead_functions(Context& context);
std::vector<Value> unused_variables(Context& context);

}  // namespace gliss::passes
