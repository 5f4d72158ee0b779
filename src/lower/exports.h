// A module that is a library of functions for a SPIR-V linker, and has no entry point.
#pragma once

#include "lower/context.h"

namespace gliss::lower {

// Lowers every function that has a body, and exports it under its name in the source.
void export_functions(Context& context);

}  // namespace gliss::lower
