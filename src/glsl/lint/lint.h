// The optional warnings: legal code that is probably a mistake. See docs/warnings.md.
#pragma once

#include "base/diagnostics.h"
#include "gliss/options.h"
#include "glsl/tree/shader.h"

namespace gliss::glsl {

// The shader must be free of errors. Looks at every function, whether or not it is called.
void warn_of_likely_mistakes(const Shader& shader, OptionalWarnings enabled,
                             Diagnostics& diagnostics);

}  // namespace gliss::glsl
