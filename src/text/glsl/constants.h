// Literals, and the declarations of the constants that are too large to repeat or that the host may
// set. A specialisation constant takes its value from a macro:
//
//   #ifndef GLISS_CONSTANT_3
//   #define GLISS_CONSTANT_3 16
//   #endif
//   const int count = int(GLISS_CONSTANT_3);
#pragma once

#include <string>
#include <vector>

#include "spirv/grammar.h"
#include "text/glsl/context.h"

namespace gliss::text::gl {

// Whether it is a constant of either kind, or an OpUndef, which is written as zero.
inline bool is_constant(const ir::Module& module, Value value) {
  return spirv::is_constant(module.op(value)) || module.op(value) == Op::Undef;
}

Expression constant(Context& context, Value value);
// The same, but an array or a struct is written in place.
Expression constant_in_place(Context& context, Value value);
Expression zero(Context& context, Value type);
// The constructor of any type from all its parts. It adds a struct's padding.
Expression construct(Context& context, Value type, std::vector<Expression> parts);

// Whether an OpSpecConstantOp can be written as a constant expression.
bool is_constant_expression_of_glsl(const ir::Module& module, Value spec_op);
// The macro of a specialisation constant that has an id.
std::string macro_of(Context& context, Value spec_constant);
// Gives those macros their defaults, and refuses one for a constant that is fixed.
std::string macro_definitions(const Context& context);

}  // namespace gliss::text::gl
