// The limits that WebGL holds a program to when it links, so that it links on every device or none.
#pragma once

#include "base/diagnostics.h"
#include "glsl/tree/shader.h"

namespace gliss::glsl {

// Reports attributes, varyings, uniforms and samplers that are used and do not fit the gl_Max*
// constants.
void check_webgl_limits(const Shader& vertex, const Shader& fragment, Diagnostics& diagnostics);

}  // namespace gliss::glsl
