// Built-in variables outside blocks, where SPIR-V's differ from GLSL's.
#pragma once

#include "lower/context.h"

namespace gliss::lower {

// Sets the base of `lvalue`. Several names in GLSL may share one variable, as gl_HitTEXT and
// gl_RayTmaxEXT do.
void declare_builtin(Context& context, const glsl::Variable& variable, LValue& lvalue);

// The l-value as the shader sees it: itself, or the converted value if SPIR-V's type is another.
LValue adapt_builtin(Context& context, const glsl::Variable& variable, const LValue& lvalue);

}  // namespace gliss::lower
