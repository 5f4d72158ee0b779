#include "base/diagnostics.h"

namespace gliss {

Report& Report::remedy(Remedy::Kind kind, std::string_view text) {
  if (!text.empty()) {
    remedies.push_back({kind, std::string(text)});
  }
  return *this;
}

Report& Diagnostics::add(Severity severity, Span span, DiagnosticName name,
                         fmt::string_view pattern, fmt::format_args args) {
  if (severity == Severity::Warning && is_muted_) {
    return discard();
  }
  const size_t warning_count = reports_.size() - error_count_;
  if (severity == Severity::Warning && warning_count >= kMaxWarnings) {
    if (warning_count == kMaxWarnings) {
      reports_.push_back({severity,
                          "too-many-warnings"_diag,
                          span,
                          format("more than {} warnings; the rest are not shown", kMaxWarnings),
                          {},
                          sources_});
    }
    return discard();
  }
  if (severity == Severity::Error && ++error_count_ > kMaxErrors) {
    reports_.push_back({severity,
                        "too-many-errors"_diag,
                        span,
                        format("too many errors; stopping after {}", kMaxErrors),
                        {},
                        sources_});
    throw CompilationAbandoned{};
  }
  reports_.push_back({severity, name, span, format_erased(pattern, args), {}, sources_});
  return reports_.back();
}

Report& Diagnostics::discard() {
  discarded_ = {};
  return discarded_;
}

}  // namespace gliss
