#include "glsl/check/deferred_errors.h"

#include <utility>
#include <vector>

#include "gliss/options.h"
#include "glsl/check/body_state.h"
#include "glsl/tree/usage.h"

namespace gliss::glsl {

void error_if_called(Context& context, Span span, DiagnosticName name, std::string message) {
  const FunctionId function = context.body.function;
  const CompileOptions& options = context.options;
  if (!function || function == context.shader.entry_point || options.keep_uncalled ||
      options.export_functions || !context.language.follows(kAsGlslc)) {
    context.error(span, name, "{}", message);
    return;
  }
  context.shader.deferred_errors.push_back({function, name, span, std::move(message)});
}

void report_deferred_errors(Context& context) {
  const Shader& shader = context.shader;
  if (shader.deferred_errors.empty()) {
    return;
  }
  const std::vector<bool> is_called = live_functions(shader);
  for (const DeferredError& error : shader.deferred_errors) {
    if (is_called[error.function.index]) {
      context.error(error.span, error.name, "{}", error.message);
    } else {
      context.diagnostics.pedantic(error.span, error.name, "{}", error.message);
    }
  }
}

}  // namespace gliss::glsl
