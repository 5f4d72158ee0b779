// One call of the public API, and how such a call ends: no exception escapes, and the reports
// become diagnostics under the caller's warning options.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "base/diagnostics.h"
#include "base/source_map.h"
#include "gliss/compile.h"
#include "ir/module.h"

namespace gliss::driver {

class Session {
 public:
  explicit Session(const WarningOptions& warnings = {}, std::vector<PhaseTime>* times = nullptr);

  // Calls `work`, then fills in the outcome's diagnostics and included files. `name` stands for the
  // source in an error that comes before any file is open.
  template <typename Work>
  void run(std::string_view name, Outcome& outcome, const Work& work) {
    try {
      work();
    } catch (...) {
      report_exception();
    }
    conclude(name, outcome);
  }

  // Keeps a stage's text until the call ends, since reports may refer to it.
  void keep(std::shared_ptr<const SourceMap> stage_sources) {
    kept_sources_.push_back(std::move(stage_sources));
  }

  // Abandons the work if the module is malformed.
  ir::Module read_module(std::span<const uint32_t> words);

  // Records the time since the last phase ended. Abandons the compilation if there are errors.
  void end_phase(std::string_view phase);
  void stop_after_errors() const;

  // For text that belongs to no stage.
  SourceMap sources;
  Diagnostics diagnostics;

 private:
  // Turns the exception that is being handled into a report.
  void report_exception();
  void conclude(std::string_view name, Outcome& outcome) const;

  WarningOptions warnings_;
  std::vector<std::shared_ptr<const SourceMap>> kept_sources_;
  std::vector<PhaseTime>* times_;
  uint64_t phase_start_ = 0;
};

// Runs work that needs no options, and gives its diagnostics.
template <typename Work>
std::vector<Diagnostic> diagnose(std::string_view name, const Work& work) {
  Session session;
  Outcome outcome;
  session.run(name, outcome, [&] { work(session); });
  return std::move(outcome.diagnostics);
}

}  // namespace gliss::driver
