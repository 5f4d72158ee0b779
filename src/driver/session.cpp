#include "driver/session.h"

#include <chrono>
#include <exception>
#include <new>
#include <unordered_set>

#include "binary/read.h"

namespace gliss::driver {
namespace {

uint64_t now() {
  const auto time = std::chrono::steady_clock::now().time_since_epoch();
  return static_cast<uint64_t>(std::chrono::nanoseconds(time).count());
}

}  // namespace

Session::Session(const WarningOptions& warnings, std::vector<PhaseTime>* times)
    : diagnostics(warnings.pedantic),
      warnings_(warnings),
      times_(times),
      phase_start_(times != nullptr ? now() : 0) {}

ir::Module Session::read_module(std::span<const uint32_t> words) {
  ir::Module module;
  if (const std::optional<binary::ReadError> error = binary::read(words, module)) {
    diagnostics.fatal({}, error->name, "{}", error->text());
  }
  return module;
}

void Session::end_phase(std::string_view phase) {
  if (times_ != nullptr) {
    const uint64_t end = now();
    times_->push_back({phase, end - phase_start_});
    phase_start_ = end;
  }
  stop_after_errors();
}

void Session::stop_after_errors() const {
  if (diagnostics.has_errors()) {
    throw CompilationAbandoned{};
  }
}

// The library itself throws only CompilationAbandoned, once it has said why, and std::bad_alloc.
// Anything else comes from one of the caller's callbacks.
void Session::report_exception() {
  if (diagnostics.error_count() >= Diagnostics::kMaxErrors) {
    return;
  }
  try {
    throw;
  } catch (const CompilationAbandoned&) {
  } catch (const std::bad_alloc&) {
    diagnostics.error({}, "out-of-memory"_diag, "out of memory");
  } catch (const std::exception& exception) {
    diagnostics.error({}, "exception"_diag, "an exception ended the compilation: {}",
                      exception.what());
  } catch (...) {
    diagnostics.error({}, "exception"_diag, "an exception ended the compilation");
  }
}

void Session::conclude(std::string_view name, Outcome& outcome) const {
  for (const Report& report : diagnostics.reports()) {
    const bool is_warning = report.severity == Severity::Warning;
    if (is_warning && warnings_.suppress) {
      continue;
    }
    const SourceMap& map = report.sources != nullptr ? *report.sources : sources;
    Diagnostic& diagnostic = outcome.diagnostics.emplace_back(map.resolve(report));
    if (is_warning && warnings_.as_errors) {
      diagnostic.severity = Severity::Error;
    }
    if (diagnostic.range.file.empty() && diagnostic.range.column == 0) {
      diagnostic.range.file = name;
    }
  }
  std::unordered_set<std::string_view> listed;
  const auto list_included_files = [&](const SourceMap& map) {
    for (const FileId id : map.files()) {
      const SourceFile& file = map.file(id);
      if (file.kind == SourceKind::Included && listed.insert(file.name).second) {
        outcome.included_files.emplace_back(file.name);
      }
    }
  };
  list_included_files(sources);
  for (const std::shared_ptr<const SourceMap>& map : kept_sources_) {
    list_included_files(*map);
  }
}

}  // namespace gliss::driver
