// Puts a copy in place of each constant count of OpSetMeshOutputsEXT that is over the maximum.
//
// Such a count is undefined only if the call is reached, but spirv-val refuses it wherever it
// stands. Optimising and specialising can turn any count into a constant, so this runs last.
#pragma once

#include "ir/module.h"

namespace gliss::passes {

void hide_excess_mesh_counts(ir::Module& module);

}  // namespace gliss::passes
