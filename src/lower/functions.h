// User-defined functions and calls of them. A function is lowered when something first needs it.
//
// Parameters are copy-in, copy-out (GLSL 4.60 section 6.1.1). An `in` parameter is passed by value,
// unless it holds a matrix or a buffer reference. Then, like an `out` or `inout` one, it is a
// pointer to the caller's temporary. An opaque parameter is a pointer to the variable itself.
// An array is not copied where the shader cannot tell; see lower/in_place.h.
#pragma once

#include "lower/context.h"

namespace gliss::lower {

// The `out` and `inout` arguments of one call.
class OutArguments {
 public:
  // Evaluates the argument, and gives a pointer to the temporary that stands in for it.
  Value pass(Context& context, ExprId argument, const glsl::Variable& parameter);
  // The same for an argument of this type that has been evaluated.
  Value pass(Context& context, const LValue& target, TypeId type, const glsl::Variable& parameter);
  // Call after the call, to write each temporary back, from left to right.
  void copy_out(Context& context) const;

 private:
  struct Pending {
    Id<LValue> target;
    Id<LValue> temporary;
  };

  SmallVector<Pending, 4> pending_;
};

Value lower_call(Context& context, ExprId call);

// The OpFunction for a callback, or another function whose arguments are not known. A callback's
// `in` parameters are values, as its built-in prescribes.
Value function_value(Context& context, glsl::FunctionId function);

// Lowers the body of every function that has been asked for, and of those that they ask for.
void lower_pending_functions(Context& context);

// Adds the functions that the entry point does not reach.
void lower_uncalled_functions(Context& context);

}  // namespace gliss::lower
