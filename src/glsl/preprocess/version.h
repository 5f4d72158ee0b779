// Decides the version of a translation unit.
#pragma once

#include "gliss/options.h"
#include "glsl/preprocess/context.h"
#include "glsl/preprocess/lexer.h"

namespace gliss::glsl {

// Reads the `#version` line, if that is what `lexer` starts with, weighs it against the options and
// sets the language's version. One that the rule book lacks abandons the compilation, since nothing
// after it could be judged. Returns false if the version is only the dialect's default.
bool settle_version(const PreprocessContext& context, const CompileOptions& options, Lexer& lexer);

}  // namespace gliss::glsl
