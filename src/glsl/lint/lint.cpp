#include "glsl/lint/lint.h"

#include <iterator>

#include "glsl/lint/checks.h"

namespace gliss::glsl {
namespace {

struct LintRow {
  bool OptionalWarnings::* is_enabled;
  void (*check)(const Lint&);
};

// The likeliest bugs come first, since a long list of warnings is read from its top.
constexpr LintRow kLints[] = {
    {&OptionalWarnings::duplicate_binding, warn_of_duplicate_bindings},
    {&OptionalWarnings::divergent_barrier, warn_of_divergent_barriers},
    {&OptionalWarnings::discard_loop, warn_of_discard_loops},
    {&OptionalWarnings::uninitialized, warn_of_uninitialized_reads},
    {&OptionalWarnings::unwritten_component, warn_of_unwritten_components},
    {&OptionalWarnings::unwritten_out, warn_of_unwritten_parameters},
    {&OptionalWarnings::return_type, warn_of_missing_returns},
    {&OptionalWarnings::division_by_zero, warn_of_division_by_zero},
    {&OptionalWarnings::shift_count, warn_of_shift_counts},
    {&OptionalWarnings::integer_division, warn_of_integer_division},
    {&OptionalWarnings::printf_format, warn_of_printf_formats},
    {&OptionalWarnings::unused_value, warn_of_unused_values},
    {&OptionalWarnings::divergent_derivative, warn_of_divergent_derivatives},
    {&OptionalWarnings::divergent_sample, warn_of_divergent_samples},
    {&OptionalWarnings::push_constant_size, warn_of_push_constant_size},
    {&OptionalWarnings::shared_memory_size, warn_of_shared_memory_size},
    {&OptionalWarnings::unwritten_output, warn_of_unwritten_outputs},
    {&OptionalWarnings::unused_variable, warn_of_unused_variables},
};
static_assert(std::size(kLints) == std::size(kOptionalWarningNames));

}  // namespace

void warn_of_likely_mistakes(const Shader& shader, const CompileOptions& options,
                             Diagnostics& diagnostics) {
  const OptionalWarnings& enabled = options.warnings.enabled;
  if (!enabled.any()) {
    return;
  }
  const ExitTable exits(shader);
  const Outline outline(shader, exits);
  const Lint lint = {shader, options, exits, outline, diagnostics};
  for (const LintRow& row : kLints) {
    if (enabled.*row.is_enabled) {
      row.check(lint);
    }
  }
}

}  // namespace gliss::glsl
