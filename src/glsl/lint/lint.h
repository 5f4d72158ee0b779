// The optional warnings: legal code that is probably a mistake. See docs/warnings.md.
#pragma once

#include "base/diagnostics.h"
#include "gliss/options.h"
#include "glsl/tree/shader.h"

namespace gliss::glsl {

// The shader must be free of errors, but may be one file of a stage, with or without its `main`.
void warn_of_likely_mistakes(const Shader& shader, const CompileOptions& options,
                             Diagnostics& diagnostics);

}  // namespace gliss::glsl
