// Redeclarations of built-in variables and blocks (GLSL 4.60 sections 4.4.1.3, 4.4.2.4 and 7.1).
#pragma once

#include "glsl/check/context.h"
#include "glsl/check/declarations/qualifiers.h"
#include "glsl/check/declarations/variables.h"
#include "glsl/check/interface/blocks.h"

namespace gliss::glsl {

// Each returns false, having done nothing, if the name is not one that can be redeclared.
bool redeclare_builtin_variable(Context& context, WrittenQualifiers& written,
                                const Declarator& declarator);
bool redeclare_builtin_block(Context& context, const WrittenQualifiers& written,
                             WrittenBlock& block);

}  // namespace gliss::glsl
