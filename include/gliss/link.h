// Compiles the stages of a program together. docs/linking.md has the rules. Like compile(), this is
// thread-safe and does not throw.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gliss/compile.h"
#include "gliss/export.h"
#include "gliss/reflect.h"

namespace gliss {

struct LinkInput {
  Source source;
  /// Without one, `#pragma shader_stage` decides, and failing that the extension of its name.
  std::optional<Stage> stage;
};

struct LinkOptions {
  /// Lets a stage use an input that the stage before has no output for. It then reads zero.
  bool allow_unmatched_inputs = false;
  /// Keeps each stage's inputs and outputs as it declares them, so that its module can also be used
  /// with other stages. An input then needs no output, and the stages need not form one pipeline.
  bool separable = false;
  /// Turns on CompileOptions::keep_uncalled for every file.
  bool keep_uncalled = false;
};

struct LinkedStage {
  Stage stage = Stage::Vertex;
  std::vector<std::uint32_t> words;
  /// Has the names even under `strip_names`.
  Reflection reflection;
};

struct LinkResult : Result {
  /// In the order that they run. Empty on failure and under `syntax_only`.
  std::vector<LinkedStage> stages;
  /// The resolved name of each included file, once, in the order first met.
  std::vector<std::string> included_files;
};

/// The inputs of one stage become one module. The options apply to all, except that each input
/// gives its own stage.
GLISS_API LinkResult link(std::span<const LinkInput> inputs, const CompileOptions& options = {},
                          const LinkOptions& link_options = {});

}  // namespace gliss
