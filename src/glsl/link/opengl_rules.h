// What only OpenGL's linker asks of the stages of a program.
#pragma once

#include <span>

#include "base/diagnostics.h"
#include "glsl/tree/shader.h"

namespace gliss::glsl {

// Reports uniforms of different names that share a location.
void check_uniform_locations(std::span<const Shader* const> stages, Diagnostics& diagnostics);

// Reports built-in inputs of a fragment shader whose qualifiers the stage before does not match.
void match_builtin_varyings(const Shader& producer, const Shader& fragment,
                            Diagnostics& diagnostics);

}  // namespace gliss::glsl
