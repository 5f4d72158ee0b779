#pragma once

#include "base/location.h"

namespace gliss::glsl {

class Preprocessor;
struct Context;

// Parses a translation unit into the context's shader, and checks all that can be checked before
// finish_shader(). Gives the place of its last token.
Span parse_unit(Preprocessor& preprocessor, Context& context);

}  // namespace gliss::glsl
