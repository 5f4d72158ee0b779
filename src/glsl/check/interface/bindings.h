// The sets and bindings of descriptors (GLSL 4.60 section 4.4.5, GL_KHR_vulkan_glsl).
#pragma once

#include "glsl/check/context.h"

namespace gliss::glsl {

// Reports a binding that is missing, out of range, or on something that is no descriptor.
void check_binding(Context& context, VariableId id);

}  // namespace gliss::glsl
