// The way from GLSL text to SPIR-V words, as a plain list of calls.

#include "gliss/compile.h"

#include "binary/write.h"
#include "driver/session.h"
#include "glsl/availability/language.h"
#include "glsl/lint/lint.h"
#include "glsl/parse/parser.h"
#include "glsl/preprocess/preprocessor.h"
#include "glsl/tree/shader.h"
#include "lower/lower.h"
#include "passes/optimise/pipeline.h"

namespace gliss {
namespace {

std::vector<uint32_t> translate(driver::Session& session, const Source& source, Stage stage,
                                const CompileOptions& options) {
  glsl::Language language(stage, options.dialect, options.target, options.limits);
  glsl::Preprocessor preprocessor(session.sources, session.names, session.diagnostics, language,
                                  options, source.name, source.text);
  glsl::Shader shader(session.names, language);
  glsl::parse(preprocessor, shader, session.diagnostics, options);
  session.end_phase("preprocess, parse and check");
  glsl::warn_of_likely_mistakes(shader, options.warnings.enabled, session.diagnostics);
  if (options.syntax_only) {
    return {};
  }
  ir::Module module = lower::lower(shader, options, session.sources, session.diagnostics);
  session.end_phase("lower");
  if (options.optimization != OptimizationLevel::None) {
    passes::optimise(module, {.for_size = options.optimization == OptimizationLevel::Size,
                              .preserve_bindings = options.bindings.preserve,
                              .keep_uncalled = options.keep_uncalled});
    session.end_phase("optimise");
  }
  binary::Written written = binary::write(module, {.strip_debug_info = options.strip_names});
  if (!written.error.empty()) {
    session.diagnostics.error({}, "{}", written.error);
  }
  session.end_phase("write");
  return std::move(written.words);
}

}  // namespace

CompileResult compile(const Source& source, const CompileOptions& options,
                      std::vector<PhaseTime>* times) {
  CompileResult result;
  driver::Session session(options, times);
  session.run(source.name, result, [&] {
    result.stage = session.settle_stage(source);
    result.words = translate(session, source, *result.stage, options);
  });
  if (!result.succeeded()) {
    result.words.clear();
  }
  return result;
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
