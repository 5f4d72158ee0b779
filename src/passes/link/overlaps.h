// Inputs or outputs that share a location in a way that OpenGL allows and Vulkan does not, or that
// have come to share one by taking the locations of another stage's.
#pragma once

#include "passes/program.h"

namespace gliss::passes {

// OpenGL lets attributes share a location, and a colour that is not used share one with
// gl_FragColor. Makes those that are not used private.
void remove_unused_aliases(const Program& program, StageModule& stage);

// Reports each overlap among the inputs, and among the outputs.
void refuse_overlaps(const Program& program, StageModule& stage);

}  // namespace gliss::passes
