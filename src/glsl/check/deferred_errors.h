// Errors that count only in a function that goes into the module.
//
// glslc has no check for some rules of Vulkan, and leaves out the functions that nothing calls. So
// a header may hold a helper that breaks such a rule in this stage, and the module is still valid.
#pragma once

#include <string>

#include "glsl/check/context.h"

namespace gliss::glsl {

// The expression at `span` must be sound in every other way, since checking goes on with it.
void error_if_called(Context& context, Span span, DiagnosticName name, std::string message);

// Call once the call graph is whole.
void report_deferred_errors(Context& context);

}  // namespace gliss::glsl
