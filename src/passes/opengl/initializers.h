// A uniform's initialiser holds for the whole program. This gives it to each stage that declares
// the uniform, so that it is still known if the optimiser removes the stage's block that had it.
// Needs split_descriptors(), and that uniforms of one name have one type.
#pragma once

#include "passes/program.h"

namespace gliss::passes {

void share_initializers(const Program& program);

}  // namespace gliss::passes
