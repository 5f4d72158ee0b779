// Where the members of a block lie in memory (GLSL 4.60 section 4.4.5).
#pragma once

#include "glsl/check/context.h"

namespace gliss::glsl {

// Reports a member that is misaligned, overlaps another or lies too far out. Passes any struct that
// has no memory layout.
void check_offsets(Context& context, StructId block);

}  // namespace gliss::glsl
