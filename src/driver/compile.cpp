#include "gliss/compile.h"

#include "base/dialects.h"
#include "driver/linked_program.h"
#include "glsl/availability/language.h"
#include "glsl/preprocess/preprocessor.h"

namespace gliss {
namespace {

ReflectResult compile_stage(std::span<const Source> units, const CompileOptions& options,
                            std::vector<PhaseTime>* times, driver::Reflects reflects) {
  ReflectResult result;
  std::vector<LinkedStage> built;
  driver::Session session(options.warnings, times);
  session.run(units.empty() ? "" : units.front().name, result, [&] {
    driver::LinkedProgram program;
    for (const Source& unit : units) {
      if (!result.stage) {
        result.stage = driver::require_stage(session, driver::find_stage(unit, options), unit);
      }
      program.add(*result.stage, {unit, &options});
    }
    program.check(session);
    // What is only checked may be a part of a stage. OpenGL compiles each part by itself, so there
    // even one with `main` may rely on another.
    const bool is_part =
        options.syntax_only && (is_for_opengl(options.dialect) || !program.is_whole());
    if (!is_part) {
      built = driver::build_once(session, program, reflects);
    }
  });
  if (result.succeeded() && !built.empty()) {
    result.words = std::move(built.front().words);
    result.reflection = std::move(built.front().reflection);
  }
  return result;
}

}  // namespace

CompileResult compile(const Source& source, const CompileOptions& options,
                      std::vector<PhaseTime>* times) {
  return compile(std::span(&source, 1), options, times);
}

CompileResult compile(std::span<const Source> units, const CompileOptions& options,
                      std::vector<PhaseTime>* times) {
  return compile_stage(units, options, times, driver::Reflects::No);
}

ReflectResult reflect(const Source& source, const CompileOptions& options) {
  return compile_stage({&source, 1}, options, nullptr, driver::Reflects::Yes);
}

PreprocessResult preprocess(const Source& source, const CompileOptions& options) {
  PreprocessResult result;
  driver::Session session(options.warnings);
  session.run(source.name, result, [&] {
    // Only the stage's macro depends on the stage, so a source may do without one here.
    result.stage = driver::find_stage(source, options);
    Names names;
    glsl::Language language(result.stage.value_or(Stage::Vertex), options.dialect, options.target,
                            options.limits);
    glsl::Preprocessor preprocessor(session.sources, names, session.diagnostics, language, options,
                                    source.name, source.text);
    result.text = glsl::print_preprocessed(preprocessor);
  });
  if (!result.succeeded()) {
    result.text.clear();
  }
  return result;
}

}  // namespace gliss
