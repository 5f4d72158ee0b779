// The error for a name that means nothing where it stands, and the hints that say why.
#pragma once

#include <string_view>

#include "glsl/check/context.h"
#include "glsl/check/suggestions.h"

namespace gliss::glsl {

class Preprocessor;

// Reports "<what> 'name'", with GLSL's word for it if it is HLSL's and otherwise the suggestion,
// and poisons the name.
void report_undeclared_name(Context& context, Name name, Span span, DiagnosticName rule,
                            std::string_view what, const Suggestion& suggestion);

// Once the whole file has been read, adds a note to each of those errors whose name is declared
// further down, or in a group that a conditional skips.
void explain_undeclared_names(Context& context, Preprocessor& preprocessor);

}  // namespace gliss::glsl
