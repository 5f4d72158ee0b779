#pragma once

#include <span>

#include "glsl/preprocess/context.h"
#include "glsl/preprocess/token.h"

namespace gliss::glsl {

// Carries out `#extension name : behavior`. `line` holds what follows the word `extension`, through
// the EndOfInput at the end of the line.
void apply_extension_directive(const PreprocessContext& context, std::span<const Token> line);

}  // namespace gliss::glsl
