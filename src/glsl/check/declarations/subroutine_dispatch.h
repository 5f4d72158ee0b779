// Rewrites a stage's subroutines into what Vulkan has: uniforms of type `uint`, and switches.
#pragma once

#include "glsl/check/context.h"

namespace gliss::glsl {

// Numbers the subroutines, gives their uniforms their final types and names, and writes the body of
// each dispatcher. It needs all the files of the stage, and comes before the call graph is checked.
void finish_subroutines(Context& context);

}  // namespace gliss::glsl
