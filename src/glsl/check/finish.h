// The checks and decisions that need the whole translation unit.
#pragma once

#include "glsl/check/context.h"

namespace gliss::glsl {

// `end` is where the source ends.
void finish_shader(Context& context, Span end);

}  // namespace gliss::glsl
