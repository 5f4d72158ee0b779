// Layouts without a variable, such as `layout(std140) uniform;` and `layout(triangles) in;`
// (GLSL 4.60 section 4.4).
#pragma once

#include "glsl/check/context.h"
#include "glsl/check/declarations/qualifiers.h"

namespace gliss::glsl {

void declare_defaults(Context& context, WrittenQualifiers& written);

}  // namespace gliss::glsl
