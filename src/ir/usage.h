// What an entry point statically uses.
#pragma once

#include <vector>

#include "ir/module.h"

namespace gliss::ir {

// The global variables that `function`, or any function that it can reach, refers to, in the order
// of their first use. Debug instructions do not count.
std::vector<Value> used_variables(const Module& module, Value function);

// The same, but with everything at module scope: functions, types and constants as well.
std::vector<Value> used_globals(const Module& module, Value function);

}  // namespace gliss::ir
