// From the text of one stage to its checked tree.
#pragma once

#include <memory>
#include <optional>
#include <span>

#include "driver/session.h"
#include "gliss/link.h"
#include "glsl/link/units.h"
#include "glsl/tree/shader.h"

namespace gliss::driver {

struct CheckedStage {
  CheckedStage(Stage stage, const glsl::UnitSource& first)
      : language(stage, first.options->dialect, first.options->target, first.options->limits),
        shader(names, language, first.source.text.size()) {}

  // Apart, since messages and debug information need it when the tree is gone.
  std::shared_ptr<SourceMap> sources = std::make_shared<SourceMap>();
  Names names;
  glsl::Language language;
  glsl::Shader shader;
};

// By the options, else the source's pragma, else the options' fallback.
std::optional<Stage> find_stage(const Source& source, const CompileOptions& options);
// By the input's own, else the pragma, else the extension of its name.
std::optional<Stage> find_stage(const LinkInput& input, CompileOptions options);
// Gives `stage`, and abandons the compilation if there is none.
Stage require_stage(Session& session, std::optional<Stage> stage, const Source& source);

// Parses and checks the files together, and gives the optional warnings. The texts and options must
// outlive the result, which is there even after errors unless one of them was fatal.
std::shared_ptr<CheckedStage> check_stage(Session& session, Stage stage,
                                          std::span<const glsl::UnitSource> files);
// The same into a tree of the caller's, which keeps what was read before a fatal error.
void check_files(Session& session, CheckedStage& checked, std::span<const glsl::UnitSource> files);

}  // namespace gliss::driver
