// Constructors (GLSL 4.60 section 5.4), but for those of combined samplers, which are l-values.
#pragma once

#include "lower/context.h"

namespace gliss::lower {

Value lower_constructor(Context& context, ExprId expr);

}  // namespace gliss::lower
