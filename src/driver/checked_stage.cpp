#include "driver/checked_stage.h"

#include "gliss/names.h"
#include "glsl/lint/lint.h"
#include "glsl/preprocess/preprocessor.h"

namespace gliss::driver {

std::optional<Stage> find_stage(const Source& source, const CompileOptions& options) {
  if (options.stage) {
    return options.stage;
  }
  const std::optional<Stage> stage = glsl::find_stage_pragma(options, source.name, source.text);
  return stage ? stage : options.fallback_stage;
}

std::optional<Stage> find_stage(const LinkInput& input, CompileOptions options) {
  options.stage = input.stage;
  options.fallback_stage = stage_of_path(input.source.name);
  return find_stage(input.source, options);
}

Stage require_stage(Session& session, std::optional<Stage> stage, const Source& source) {
  // The command goes by a file's name, but compile() and check() do not.
  if (!stage && stage_of_path(source.name)) {
    session.diagnostics.fatal({}, "unknown-stage"_diag,
                              "the stage of '{}' is unknown: set 'stage' in the options",
                              source.name);
  }
  if (!stage) {
    session.diagnostics.fatal(
        {}, "unknown-stage"_diag,
        "the stage of '{}' is unknown: name the file like 'x.frag', pass "
        "'-fshader-stage=frag' before it, or add '#pragma shader_stage(fragment)'",
        source.name);
  }
  return *stage;
}

std::shared_ptr<CheckedStage> check_stage(Session& session, Stage stage,
                                          std::span<const glsl::UnitSource> files) {
  auto checked = std::make_shared<CheckedStage>(stage, files.front());
  check_files(session, *checked, files);
  return checked;
}

void check_files(Session& session, CheckedStage& checked, std::span<const glsl::UnitSource> files) {
  session.keep(checked.sources);
  Diagnostics& diagnostics = session.diagnostics.about(checked.sources.get());
  glsl::parse_units(files, checked.shader, *checked.sources, diagnostics);
  if (!diagnostics.has_errors()) {
    glsl::warn_of_likely_mistakes(checked.shader, *files.front().options, diagnostics);
  }
}

}  // namespace gliss::driver
