// Turns a row of the built-in function tables into one overload, by giving its generic type a
// value.
#pragma once

#include <span>

#include "base/small_vector.h"
#include "glsl/builtins/functions.h"
#include "glsl/check/context.h"
#include "glsl/check/expressions/overloads.h"

namespace gliss::glsl {

struct Overload {
  TypeId result;
  SmallVector<Parameter> parameters;
};

bool is_generic(const BuiltinFunction& function);

// The T that the arguments' types suggest, whether or not its scalar is one of the row's. For a
// texture or image function it is the image's type. Null if the row has no T of their shape.
TypeId deduce_generic(Context& context, const BuiltinFunction& function,
                      std::span<const TypeId> arguments);

// Some T of the row's, over `scalar`.
TypeId example_generic(Context& context, const BuiltinFunction& function, ScalarType scalar);

// Has as many parameters as there are arguments, if the row allows that.
Overload instantiate(Context& context, const BuiltinFunction& function, TypeId generic,
                     std::span<const TypeId> arguments);

}  // namespace gliss::glsl
