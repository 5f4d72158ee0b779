// Constructors and initialiser lists (GLSL 4.60 sections 5.4 and 4.1.11).
#pragma once

#include <span>

#include "glsl/check/context.h"
#include "glsl/check/expressions/access.h"

namespace gliss::glsl {

// An unsized array type takes its lengths from the arguments.
ExprId make_constructor(Context& context, TypeId type, Span span,
                        std::span<const ExprId> arguments);

// nonuniformEXT(operand)
ExprId make_nonuniform(Context& context, Span span, std::span<const ExprId> arguments);

// Converts an expression or an InitializerList to the declared type, whose missing array lengths
// it may supply.
ExprId convert_initializer(Context& context, TypeId type, ExprId initializer, Reader reader);

}  // namespace gliss::glsl
