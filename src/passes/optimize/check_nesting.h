// Makes sure that a module from another producer has the structured control flow (SPIR-V 2.11) that
// the optimiser relies on and that ir::verify does not check. It is a fatal error if it has not.
//
// Puts blocks in structured order, and removes the dead ones.
#pragma once

#include "base/diagnostics.h"
#include "ir/module.h"

namespace gliss::passes {

void check_nesting(ir::Module& module, Diagnostics& diagnostics);

}  // namespace gliss::passes
