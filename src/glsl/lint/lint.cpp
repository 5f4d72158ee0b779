#include "glsl/lint/lint.h"

#include "glsl/lint/exits.h"
#include "glsl/lint/uninitialized.h"

namespace gliss::glsl {
namespace {

// Global constants and the interface are left alone: headers declare more than each shader uses.
bool is_unused(const Variable& variable) {
  const Storage storage = variable.qualifiers.storage;
  const bool is_private = storage == Storage::Local || (storage == Storage::Global &&
                                                        !variable.qualifiers.has(Qualifier::Const));
  return is_private && variable.name && !variable.is_builtin && !variable.uses.has(Use::Named);
}

void warn_of_unused_variables(const Shader& shader, Diagnostics& diagnostics) {
  for (const VariableId id : shader.variables.ids()) {
    if (is_unused(shader[id])) {
      diagnostics.warning(shader[id].span, "unused-variable"_diag,
                          "unused variable '{}' [-Wunused-variable]",
                          shader.names[shader[id].name]);
    }
  }
}

void warn_of_unwritten_outputs(const Shader& shader, FunctionId function,
                               Diagnostics& diagnostics) {
  for (const VariableId id : shader.parameters(function)) {
    const Variable& parameter = shader[id];
    if (is_output_only(parameter) && parameter.name && !parameter.uses.has(Use::Written)) {
      diagnostics.warning(parameter.span, "unwritten-out"_diag,
                          "'out' parameter '{}' is never written [-Wunwritten-out]",
                          shader.names[parameter.name]);
    }
  }
}

void warn_of_missing_return(const Shader& shader, const ExitTable& exits, const Function& function,
                            Diagnostics& diagnostics) {
  if (!shader.types[function.result].is(TypeKind::Void) && exits.can_complete(function.body)) {
    diagnostics
        .warning(shader[function.body].span.last_byte(), "return-type"_diag,
                 "'{}' can reach its end without returning a value [-Wreturn-type]",
                 shader.names[function.name])
        .note(function.span, "declared to return '{}'", shader.type_name(function.result));
  }
}

}  // namespace

void warn_of_likely_mistakes(const Shader& shader, OptionalWarnings enabled,
                             Diagnostics& diagnostics) {
  if (!enabled.any()) {
    return;
  }
  if (enabled.unused_variable) {
    warn_of_unused_variables(shader, diagnostics);
  }
  const ExitTable exits(shader);
  if (enabled.uninitialized) {
    warn_of_uninitialized_reads(shader, exits, diagnostics);
  }
  for (const FunctionId id : shader.functions.ids()) {
    if (enabled.unwritten_out && shader[id].body) {
      warn_of_unwritten_outputs(shader, id, diagnostics);
    }
    if (enabled.return_type && shader[id].body) {
      warn_of_missing_return(shader, exits, shader[id], diagnostics);
    }
  }
}

}  // namespace gliss::glsl
