#pragma once

#include "gliss/options.h"
#include "gliss/target.h"

namespace gliss {

constexpr bool is_webgl(Dialect dialect) {
  return dialect == Dialect::WebGL1 || dialect == Dialect::WebGL2;
}

// Whether source text follows an OpenGL driver's rules, and not Vulkan's.
constexpr bool is_for_opengl(Dialect dialect) {
  return dialect == Dialect::OpenGL || is_webgl(dialect);
}

// Whether min, max and clamp pass over a NaN. GLSL leaves that open, but Mesa's do, and shaders
// that were written for OpenGL rely on it, as in max(pow(negative, y), 0.0).
inline bool prefers_numbers(const CompileOptions& options) {
  return options.nan_clamp || is_for_opengl(options.dialect);
}

}  // namespace gliss
