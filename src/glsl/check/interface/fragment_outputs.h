// The rules that hold a fragment shader's outputs against each other.
#pragma once

#include "glsl/check/context.h"

namespace gliss::glsl {

void check_fragment_outputs(Context& context);

}  // namespace gliss::glsl
