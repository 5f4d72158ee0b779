#include "glsl/preprocess/pragma.h"
#include "glsl/preprocess/preprocessor.h"

namespace gliss::glsl {

// The pragma may sit in a skipped group or an included file, so only a trial run can tell. When the
// caller has a fallback, includes are not searched: a pragma there that disagrees is an error
// later.
std::optional<Stage> find_stage_pragma(const CompileOptions& options, std::string_view name,
                                       std::string_view text) {
  std::optional<Stage> guess = guess_stage_pragma(options.preamble);
  if (!guess) {
    guess = guess_stage_pragma(text);
  }
  if (!guess && options.fallback_stage) {
    return std::nullopt;
  }

  SourceMap sources;
  Names names;
  Diagnostics diagnostics;
  Language language(guess.value_or(Stage::Vertex), options.dialect, options.target, options.limits);
  try {
    Preprocessor preprocessor(sources, names, diagnostics, language, options, name, text);
    while (preprocessor.next().kind != TokenKind::EndOfInput && !preprocessor.pragma_stage()) {
    }
    // If the pragma may be what is wrong, any stage lets the real compilation say so.
    const bool may_be_misspelt =
        diagnostics.has_errors() && text.find("shader_stage") != std::string_view::npos;
    return !preprocessor.pragma_stage() && may_be_misspelt && !options.fallback_stage
               ? language.stage()
               : preprocessor.pragma_stage();
  } catch (const CompilationAbandoned&) {
    // With a stage, the real compilation gets far enough to report the mistake.
    return guess;
  }
}

}  // namespace gliss::glsl
