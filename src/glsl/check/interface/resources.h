// Uniforms, buffers and their bindings (GLSL 4.60 sections 4.4.5 to 4.4.7, GL_KHR_vulkan_glsl).
#pragma once

#include "glsl/check/context.h"

namespace gliss::glsl {

// Checks a variable or block that is `uniform` or `buffer`.
void check_resource(Context& context, VariableId variable);

// `layout(binding = B, offset = N) uniform atomic_uint;`
void set_counter_offset(Context& context, uint32_t binding, uint32_t offset);

// Reports a format that does not suit the type.
bool check_image_format(Context& context, TypeId type, const Layout& layout, Span span);

// Applies the default set and the binding bases, and binds what has no binding if asked to.
void assign_bindings(Context& context);

}  // namespace gliss::glsl
