// A module's interface as the data of include/gliss/reflect.h.
#pragma once

#include "gliss/reflect.h"
#include "ir/module.h"

namespace gliss::reflection {

// Needs a module that satisfies ir::verify. It changes `module` only by interning constants.
Reflection describe_module(ir::Module& module);

}  // namespace gliss::reflection
