// Inputs or outputs that have come to share a location. The checker sees each file alone, and
// before linking gives locations out.
#pragma once

#include "passes/link/varyings.h"
#include "passes/program.h"

namespace gliss::passes {

// OpenGL lets attributes share a location, and a colour that is not used share one with
// gl_FragColor. Makes those that are not used private.
void remove_unused_aliases(ir::Module& module, const std::vector<Varying>& varyings);

// Reports each overlap among the inputs, and among the outputs, of every stage.
void refuse_overlaps(const Program& program);

}  // namespace gliss::passes
