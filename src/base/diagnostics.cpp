#include "base/diagnostics.h"

namespace gliss {

Report& Diagnostics::add(Severity severity, Span span, fmt::string_view pattern,
                         fmt::format_args args) {
  if (severity == Severity::Warning && reports_.size() - error_count_ >= kMaxWarnings) {
    discarded_ = {};
    return discarded_;
  }
  if (severity == Severity::Error && ++error_count_ > kMaxErrors) {
    reports_.push_back({severity, span, "too many errors; stopping here", {}});
    throw CompilationAbandoned{};
  }
  reports_.push_back({severity, span, format_erased(pattern, args), {}});
  return reports_.back();
}

}  // namespace gliss
