// GLSL to SPIR-V. Any number of threads may call these at once, with no set-up. They do not throw:
// every failure, running out of memory included, comes back as a diagnostic.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gliss/diagnostic.h"
#include "gliss/export.h"
#include "gliss/options.h"

namespace gliss {

/// A shader's text, and the name by which messages and includes know it.
struct Source {
  std::string_view name;
  std::string_view text;
};

/// What reading a shader gives, whatever is then made of it.
struct Outcome : Result {
  /// The resolved name of each included file, once, in the order first met.
  std::vector<std::string> included_files;
  /// Absent if neither the options nor the source gave one.
  std::optional<Stage> stage;
};

struct CompileResult : Outcome {
  /// The module. Empty on failure and under `syntax_only`.
  std::vector<std::uint32_t> words;
};

struct PreprocessResult : Outcome {
  /// Text that compiles to the same module. Empty on failure.
  std::string text;
};

/// How long one phase of a compilation took.
struct PhaseTime {
  std::string_view phase;
  std::uint64_t nanoseconds = 0;
};

/// If `times` is given, an entry for each phase that ran is appended to it.
GLISS_API CompileResult compile(const Source& source, const CompileOptions& options = {},
                                std::vector<PhaseTime>* times = nullptr);
/// Links several files of one stage into one module. The first gives the stage if the options do
/// not.
GLISS_API CompileResult compile(std::span<const Source> units, const CompileOptions& options = {},
                                std::vector<PhaseTime>* times = nullptr);
GLISS_API PreprocessResult preprocess(const Source& source, const CompileOptions& options = {});

}  // namespace gliss
