// The checks behind the optional warnings, one function for each flag, and what they share.
#pragma once

#include "base/diagnostics.h"
#include "gliss/options.h"
#include "glsl/lint/exits.h"
#include "glsl/lint/outline.h"
#include "glsl/tree/shader.h"

namespace gliss::glsl {

struct Lint {
  // Ends the message with the flag that asked for it, which has the diagnostic's name.
  template <typename... Args>
  Report& warn(Span span, DiagnosticName name, FormatString<Args...> pattern,
               const Args&... args) const {
    return diagnostics.warning(span, name, "{} [-W{}]", gliss::format(pattern, args...), name.text);
  }

  // Whether an invocation goes on after `discard`, as a helper whose writes are dropped.
  bool discard_demotes() const {
    return options.target.spirv_version() >= SpirvVersion::V1_6 && !options.discard_is_terminate;
  }

  const Shader& shader;
  const CompileOptions& options;
  const ExitTable& exits;
  const Outline& outline;
  Diagnostics& diagnostics;
};

inline bool is_output_only(const Variable& parameter) {
  return parameter.qualifiers.has(Qualifier::CopyOut) &&
         !parameter.qualifiers.has(Qualifier::CopyIn);
}

// unused.cpp
void warn_of_unused_variables(const Lint& lint);
void warn_of_unused_values(const Lint& lint);

// uninitialized.cpp
void warn_of_uninitialized_reads(const Lint& lint);

// unwritten.cpp
void warn_of_unwritten_parameters(const Lint& lint);
void warn_of_unwritten_components(const Lint& lint);
void warn_of_unwritten_outputs(const Lint& lint);

// control_flow.cpp
void warn_of_missing_returns(const Lint& lint);
void warn_of_discard_loops(const Lint& lint);

// arithmetic.cpp
void warn_of_division_by_zero(const Lint& lint);
void warn_of_shift_counts(const Lint& lint);
void warn_of_integer_division(const Lint& lint);

// printf_format.cpp
void warn_of_printf_formats(const Lint& lint);

// divergent_calls.cpp
void warn_of_divergent_barriers(const Lint& lint);
void warn_of_divergent_derivatives(const Lint& lint);
void warn_of_divergent_samples(const Lint& lint);

// resources.cpp
void warn_of_duplicate_bindings(const Lint& lint);
void warn_of_push_constant_size(const Lint& lint);
void warn_of_shared_memory_size(const Lint& lint);

}  // namespace gliss::glsl
