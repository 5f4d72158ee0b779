// What follows from which functions call which.
#pragma once

#include <vector>

#include "glsl/check/context.h"

namespace gliss::glsl {

// Reports recursion, and calls of functions that have no body.
void check_call_graph(Context& context);

// By the index of a VariableId: whether code that the entry point can reach names the variable.
std::vector<bool> live_variables(const Shader& shader);

}  // namespace gliss::glsl
