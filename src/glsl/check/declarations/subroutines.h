// Subroutines (GLSL 4.60 section 6.1.2). Vulkan has none, so a call through a subroutine uniform
// becomes a switch on its value.
//
// Until checking ends, a subroutine type is a struct without members, which BodyState maps to its
// prototype.
#pragma once

#include <span>

#include "glsl/check/context.h"
#include "glsl/check/declarations/qualifiers.h"
#include "glsl/check/declarations/variables.h"

namespace gliss::glsl {

// `subroutine R name(...);`, whose prototype no call finds by name.
void declare_subroutine_type(Context& context, FunctionId prototype);
// `subroutine(types) R name(...)`
void check_subroutine_function(Context& context, const WrittenQualifiers& written,
                               FunctionId function);
// Returns whether the variable is a subroutine uniform, or neither it nor its type says so.
bool check_subroutine_variable(Context& context, const WrittenQualifiers& written,
                               const Variable& variable);

// Null unless the type is a subroutine type or an array of one.
FunctionId subroutine_prototype(const Context& context, TypeId type);
// What a call through a uniform of this subroutine type calls.
FunctionId subroutine_dispatcher(const Context& context, TypeId type);

}  // namespace gliss::glsl
