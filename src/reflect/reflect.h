// A module's interface as the data of include/gliss/reflect.h.
#pragma once

#include <optional>

#include "gliss/reflect.h"
#include "ir/module.h"

namespace gliss::reflection {

// Needs a module that satisfies ir::verify. It changes `module` only by interning constants.
Reflection describe_module(ir::Module& module);

// Absent for a kind of shader that GLSL does not have.
std::optional<Stage> stage_of_model(spirv::ExecutionModel model);

}  // namespace gliss::reflection
