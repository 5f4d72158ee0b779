// The sets and bindings of descriptors (GLSL 4.60 section 4.4.5, GL_KHR_vulkan_glsl).
#pragma once

#include "glsl/check/context.h"

namespace gliss::glsl {

// Reports a binding that is missing, out of range, or on something that is no descriptor.
void check_binding(Context& context, VariableId id);

// Applies the default set and the binding bases, and binds what has no binding if asked to.
void assign_bindings(Context& context);

}  // namespace gliss::glsl
