// Which functions and variables the entry point can reach. Dead code within such a function counts.
#pragma once

#include <vector>

#include "glsl/tree/shader.h"

namespace gliss::glsl {

// By the index of a FunctionId: whether the entry point is the function, or may call it.
std::vector<bool> live_functions(const Shader& shader);

// The variables that live functions and global initialisers name, each once. The order is that of
// first mention: in the initialisers, and then in the functions as the source defines them.
std::vector<VariableId> variables_in_order_of_use(const Shader& shader);

// By the index of a VariableId: whether it is among those.
std::vector<bool> live_variables(const Shader& shader);

}  // namespace gliss::glsl
