#include "base/diagnostics.h"

namespace gliss {

Report& Diagnostics::add(Severity severity, Span span, fmt::string_view pattern,
                         fmt::format_args args) {
  const size_t warning_count = reports_.size() - error_count_;
  if (severity == Severity::Warning && warning_count >= kMaxWarnings) {
    if (warning_count == kMaxWarnings) {
      reports_.push_back({severity,
                          span,
                          format("more than {} warnings; the rest are not shown", kMaxWarnings),
                          {}});
    }
    discarded_ = {};
    return discarded_;
  }
  if (severity == Severity::Error && ++error_count_ > kMaxErrors) {
    reports_.push_back(
        {severity, span, format("too many errors; stopping after {}", kMaxErrors), {}});
    throw CompilationAbandoned{};
  }
  reports_.push_back({severity, span, format_erased(pattern, args), {}});
  return reports_.back();
}

}  // namespace gliss
