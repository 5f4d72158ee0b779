// Numbers, booleans and strings as they are written (GLSL 4.60 sections 4.1.2 to 4.1.4).
#pragma once

#include "glsl/check/context.h"

namespace gliss::glsl {

ExprId make_number(Context& context, Name spelling, Span span);
ExprId make_bool(Context& context, bool value, Span span);
// `spelling` is what stands between the quotes.
ExprId make_string(Context& context, Name spelling, Span span);

}  // namespace gliss::glsl
