#pragma once

#include <span>
#include <string>

#include "glsl/preprocess/context.h"
#include "glsl/preprocess/token.h"

namespace gliss::glsl {

// Carries out `#extension name : behavior`. `line` holds what follows the word `extension`, through
// the EndOfInput at the end of the line.
void apply_extension_directive(const PreprocessContext& context, std::span<const Token> line);

// Leaves the language only the extensions that are named, and those that are the compiler's own.
void keep_device_extensions(const PreprocessContext& context, std::span<const std::string> names);

// Whether an OpenGL shader that used the extension would need a later SPIR-V than the target's.
bool is_too_new_for_target(const Language& language, Ext extension);

}  // namespace gliss::glsl
