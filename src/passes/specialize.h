// Turns specialisation constants into plain ones, along with every constant expression that then
// depends on no other. Array sizes and the workgroup size follow.
//
// It is a fatal error if an id is missing, a value does not suit its constant, or a size would not
// be positive.
#pragma once

#include <span>

#include "base/diagnostics.h"
#include "gliss/optimize.h"
#include "ir/module.h"

namespace gliss::passes {

void specialize(ir::Module& module, std::span<const Specialization> specializations,
                Diagnostics& diagnostics);

}  // namespace gliss::passes
