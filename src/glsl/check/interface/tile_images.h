// The rules of GL_EXT_shader_tile_image that relate one declaration to another.
#pragma once

#include "glsl/check/context.h"

namespace gliss::glsl {

// Reports subpass inputs, and tile images whose numbers differ in kind from their output's.
void check_tile_images(Context& context);

}  // namespace gliss::glsl
