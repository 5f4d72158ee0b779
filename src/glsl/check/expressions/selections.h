// Members, subscripts and length() (GLSL 4.60 sections 5.5 to 5.7).
#pragma once

#include "glsl/check/context.h"

namespace gliss::glsl {

// `base.name`, for a member or a swizzle.
ExprId select_field(Context& context, ExprId base, Name name, Span name_span);

ExprId select_member(Context& context, ExprId base, uint32_t index, Span name_span);

// `span` covers the whole expression.
ExprId select_element(Context& context, ExprId base, ExprId index, Span span);
ExprId select_length(Context& context, ExprId base, ScalarType result, Span span);

}  // namespace gliss::glsl
