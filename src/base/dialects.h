#pragma once

#include "gliss/target.h"

namespace gliss {

constexpr bool is_webgl(Dialect dialect) {
  return dialect == Dialect::WebGL1 || dialect == Dialect::WebGL2;
}

// Whether source text follows an OpenGL driver's rules, and not Vulkan's.
constexpr bool is_for_opengl(Dialect dialect) {
  return dialect == Dialect::OpenGL || is_webgl(dialect);
}

}  // namespace gliss
