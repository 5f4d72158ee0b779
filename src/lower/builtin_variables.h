// Built-in variables outside blocks, where SPIR-V's differ from GLSL's.
#pragma once

#include "lower/context.h"

namespace gliss::lower {

// Sets the base of `place`. Several names in GLSL may share one variable, as gl_HitTEXT and
// gl_RayTmaxEXT do.
void declare_builtin(Context& context, const glsl::Variable& variable, Place& place);

// The place as the shader sees it: itself, or the converted value if SPIR-V's type is another.
Place adapt_builtin(Context& context, const glsl::Variable& variable, const Place& place);

}  // namespace gliss::lower
