// Checks that the stages of a program fit together.
#pragma once

#include <span>

#include "base/diagnostics.h"
#include "gliss/link.h"
#include "glsl/tree/shader.h"

namespace gliss::glsl {

// Takes checked shaders of different stages, in the order of the pipeline. Reports uniforms and
// blocks that differ between stages, inputs that the stage before does not declare, and inputs that
// differ from their outputs in a way that the language forbids.
void match_stages(std::span<const Shader* const> stages, const LinkOptions& options,
                  Diagnostics& diagnostics);

}  // namespace gliss::glsl
