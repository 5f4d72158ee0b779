// The storage of one call of the public API, and how such a call ends: no exception escapes, and
// the reports become diagnostics under the caller's warning options.
#pragma once

#include <cstdint>
#include <new>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "base/diagnostics.h"
#include "base/names.h"
#include "base/source_map.h"
#include "gliss/compile.h"
#include "ir/module.h"

namespace gliss::driver {

class Session {
 public:
  explicit Session(const CompileOptions& options, std::vector<PhaseTime>* times = nullptr);

  // Calls `work`, then fills in the outcome's diagnostics and included files. `name` stands for the
  // source in an error that comes before any file is open.
  template <typename Work>
  void run(std::string_view name, Outcome& outcome, const Work& work) {
    try {
      work();
    } catch (const CompilationAbandoned&) {
    } catch (const std::bad_alloc&) {
      diagnostics.error({}, "out of memory");
    }
    conclude(name, outcome);
  }

  // By the options, else the source's pragma, else the options' fallback.
  std::optional<Stage> find_stage(const Source& source) const;
  // The same, but abandons the compilation if there is none.
  Stage settle_stage(const Source& source);

  // Abandons the work if the module is malformed.
  ir::Module read_module(std::span<const uint32_t> words);

  // Records the time since the last phase ended. Abandons the compilation if there are errors.
  void end_phase(std::string_view phase);

  SourceMap sources;
  Names names;
  Diagnostics diagnostics;

 private:
  void conclude(std::string_view name, Outcome& outcome) const;

  const CompileOptions& options_;
  std::vector<PhaseTime>* times_;
  uint64_t phase_start_ = 0;
};

// Runs work that needs no options, and gives its diagnostics.
template <typename Work>
std::vector<Diagnostic> diagnose(std::string_view name, const Work& work) {
  const CompileOptions options;
  Session session(options);
  Outcome outcome;
  session.run(name, outcome, [&] { work(session); });
  return std::move(outcome.diagnostics);
}

}  // namespace gliss::driver
