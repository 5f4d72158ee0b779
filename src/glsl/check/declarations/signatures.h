// The result and the parameters of one declaration of a function (GLSL 4.60 sections 6.1
// and 6.1.1).
#pragma once

#include "glsl/check/context.h"
#include "glsl/check/declarations/functions.h"

namespace gliss::glsl {

// Checks the types and qualifiers, and makes a variable for each parameter. Enters no name.
Function make_function(Context& context, const WrittenQualifiers& written,
                       const WrittenFunction& function);

}  // namespace gliss::glsl
