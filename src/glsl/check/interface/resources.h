// Uniforms and buffers (GLSL 4.60 sections 4.4.5 to 4.4.7, GL_KHR_vulkan_glsl).
#pragma once

#include "glsl/check/context.h"

namespace gliss::glsl {

// Checks a variable or block that is `uniform` or `buffer`.
void check_resource(Context& context, VariableId variable);

// Reports a format that does not suit the type.
bool check_image_format(Context& context, TypeId type, const Layout& layout, Span span);

}  // namespace gliss::glsl
