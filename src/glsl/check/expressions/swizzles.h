// `v.xy`: the components of a vector or a scalar, by letter (GLSL 4.60 section 5.5).
#pragma once

#include "glsl/check/context.h"

namespace gliss::glsl {

ExprId select_components(Context& context, ExprId base, Name name, Span name_span);

}  // namespace gliss::glsl
