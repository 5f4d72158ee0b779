#include "gliss/compile.h"

#include "driver/pipeline.h"
#include "glsl/availability/language.h"
#include "glsl/preprocess/preprocessor.h"

namespace gliss {
namespace {

ReflectResult compile_stage(std::span<const Source> units, const CompileOptions& options,
                            std::vector<PhaseTime>* times, driver::Reflects reflects) {
  ReflectResult result;
  std::vector<LinkedStage> built;
  driver::Session session(options, times);
  session.run(units.empty() ? "" : units.front().name, result, [&] {
    if (units.empty()) {
      session.diagnostics.fatal({}, "there is nothing to compile");
    }
    result.stage = session.settle_stage(units.front());
    const driver::StageSources sources = {*result.stage, {units.begin(), units.end()}};
    built = driver::build(session, {&sources, 1}, options, reflects);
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
  driver::Session session(options);
  session.run(source.name, result, [&] {
    // Only the stage's macro depends on the stage, so a source may do without one here.
    result.stage = session.find_stage(source);
    glsl::Language language(result.stage.value_or(Stage::Vertex), options.dialect, options.target,
                            options.limits);
    glsl::Preprocessor preprocessor(session.sources, session.names, session.diagnostics, language,
                                    options, source.name, source.text);
    result.text = glsl::print_preprocessed(preprocessor);
  });
  if (!result.succeeded()) {
    result.text.clear();
  }
  return result;
}

}  // namespace gliss
