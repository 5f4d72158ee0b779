// What `buffer_reference_align` promises, held against what is read and written through a
// reference.
#pragma once

#include "glsl/check/context.h"

namespace gliss::glsl {

// Reports the first access that needs more alignment than its reference has.
void check_reference_alignment(Context& context);

}  // namespace gliss::glsl
