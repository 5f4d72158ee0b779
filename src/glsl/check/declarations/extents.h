// Specialised values in types. Two types are the same if those are written the same way.
#pragma once

#include "glsl/check/context.h"

namespace gliss::glsl {

// The first expression that was written like `expr`, which is Specialized.
ExprId canonical_extent(Context& context, ExprId expr);

}  // namespace gliss::glsl
