// A module's interface as the data of include/gliss/reflect.h.
#pragma once

#include "gliss/reflect.h"
#include "ir/module.h"

namespace gliss::reflection {

// Needs a module that satisfies ir::verify. Knows nothing of the uniforms that the OpenGL passes
// have moved.
Reflection describe_module(const ir::Module& module);

}  // namespace gliss::reflection
