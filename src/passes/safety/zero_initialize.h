// Gives zero to whatever would start undefined: local and private variables without an
// initialiser, outputs, and undefined values such as the result of a function that lacks `return`.
//
// Otherwise a shader can read what another left in the registers.
//
// Of the built-in outputs only those that the code names are zeroed, since writing the others has
// effects. Built-in outputs of tessellation control shaders and all those of mesh shaders belong to
// several invocations, and stay as they are. May add blocks at the start of a function.
#pragma once

#include "ir/module.h"

namespace gliss::passes {

void zero_initialize(ir::Module& module);

}  // namespace gliss::passes
