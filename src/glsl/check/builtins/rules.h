// What a call of a built-in function must satisfy once its overload is chosen. Each check reports
// the first fault that it finds, and returns whether there was none.
#pragma once

#include <cstddef>
#include <string_view>

#include "base/small_vector.h"
#include "glsl/builtins/functions.h"
#include "glsl/check/context.h"

namespace gliss::glsl {

struct BuiltinCall {
  const BuiltinFunction& function;
  Span span;
  SmallVector<ExprId> arguments;
  TypeId result;

  std::string_view name() const { return function.name.view(); }
  Role role(const Context& context, size_t index) const {
    return argument_role(function.signature, index, context.shader.type_of(arguments[0]));
  }
};

// What each parameter's Role asks. Replaces the location of a ray tracing variable by the variable.
bool check_roles(Context& context, BuiltinCall& call);

// Reports unless the argument is at least as constant as `least`. `what` is "offset", say.
bool require_constant(Context& context, const BuiltinCall& call, ExprId argument,
                      std::string_view what, Constness least = Constness::Folded);

// The scopes and semantics of an atomic or a barrier, which check_roles() has found constant.
bool check_memory_semantics(Context& context, const BuiltinCall& call);

// For ActionKind::Image.
bool check_image_access(Context& context, const BuiltinCall& call);
bool check_image_atomic(Context& context, const BuiltinCall& call);

// For ActionKind::Cooperative. Converts the arguments that `...` stands for, and may set the
// result's type.
bool check_cooperative_call(Context& context, BuiltinCall& call);

// For ActionKind::SaturatedConversion.
bool check_saturated_conversion(Context& context, const BuiltinCall& call);

// The CallRules about where a call stands, and what it is compiled for.
bool check_placement(Context& context, const BuiltinCall& call);

// Gives `call` its value, if its arguments are constant and the function is one of values.
void fold_builtin_call(Context& context, const BuiltinFunction& function, ExprId call);

}  // namespace gliss::glsl
