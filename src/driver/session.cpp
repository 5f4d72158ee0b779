#include "driver/session.h"

#include <chrono>

#include "binary/read.h"
#include "glsl/preprocess/preprocessor.h"

namespace gliss::driver {
namespace {

uint64_t now() {
  const auto time = std::chrono::steady_clock::now().time_since_epoch();
  return static_cast<uint64_t>(std::chrono::nanoseconds(time).count());
}

}  // namespace

Session::Session(const CompileOptions& options, std::vector<PhaseTime>* times)
    : diagnostics(options.warnings.pedantic),
      options_(options),
      times_(times),
      phase_start_(times != nullptr ? now() : 0) {}

std::optional<Stage> Session::find_stage(const Source& source) const {
  if (options_.stage) {
    return options_.stage;
  }
  const std::optional<Stage> stage = glsl::find_stage_pragma(options_, source.name, source.text);
  return stage ? stage : options_.fallback_stage;
}

Stage Session::settle_stage(const Source& source) {
  const std::optional<Stage> stage = find_stage(source);
  if (!stage) {
    diagnostics.fatal({},
                      "the shader's stage is unknown: name the file like 'x.frag', pass "
                      "'-fshader-stage=frag' before it, or add '#pragma shader_stage(fragment)'");
  }
  return *stage;
}

ir::Module Session::read_module(std::span<const uint32_t> words) {
  ir::Module module;
  if (const std::optional<binary::ReadError> error = binary::read(words, module)) {
    diagnostics.fatal({}, "{}", error->text());
  }
  return module;
}

void Session::end_phase(std::string_view phase) {
  if (times_ != nullptr) {
    const uint64_t end = now();
    times_->push_back({phase, end - phase_start_});
    phase_start_ = end;
  }
  if (diagnostics.has_errors()) {
    throw CompilationAbandoned{};
  }
}

void Session::conclude(std::string_view name, Outcome& outcome) const {
  for (const Report& report : diagnostics.reports()) {
    const bool is_warning = report.severity == Severity::Warning;
    if (is_warning && options_.warnings.suppress) {
      continue;
    }
    Diagnostic& diagnostic = outcome.diagnostics.emplace_back(sources.resolve(report));
    if (is_warning && options_.warnings.as_errors) {
      diagnostic.severity = Severity::Error;
    }
    if (diagnostic.range.file.empty() && diagnostic.range.column == 0) {
      diagnostic.range.file = name;
    }
  }
  for (const FileId id : sources.files()) {
    if (sources.file(id).kind == SourceKind::Included) {
      outcome.included_files.emplace_back(sources.file(id).name);
    }
  }
}

}  // namespace gliss::driver
