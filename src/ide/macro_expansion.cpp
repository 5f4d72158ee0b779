#include "ide/macro_expansion.h"

#include "glsl/preprocess/preprocessor.h"
#include "ide/describe.h"

namespace gliss::ide {

std::string expansion_of(const AnalyzedShader& shader, const File& file, TokenId name,
                         bool takes_arguments) {
  constexpr size_t kLongestExpansion = 1000;
  const WrittenText& written = file.written();
  const TokenId close = takes_arguments ? written[written[name].next].partner : TokenId{};
  const Location begin = shader.location_of(file, written[name].begin);
  const Location end = shader.location_of(file, written[close ? close : name].end);

  // The same texts in the same order get the same locations.
  ReplayedIncludes includer(shader.includes());
  CompileOptions options = shader.options();
  options.includer = &includer;
  SourceMap sources;
  Names names;
  Diagnostics ignored;
  glsl::Index lets_includes_fail;
  glsl::Language language(shader.language().stage(), options.dialect, options.target,
                          options.limits);
  const File& main = shader.files()[0];
  std::string text;
  try {
    glsl::Preprocessor preprocessor(sources, names, ignored, language, options, main.name,
                                    main.text, &lets_includes_fail);
    for (glsl::Token token = preprocessor.next();
         token.kind != TokenKind::EndOfInput && text.size() <= kLongestExpansion;
         token = preprocessor.next()) {
      const uint32_t use = sources.in_file(token.span).begin.offset;
      if (use >= begin.offset && use < end.offset) {
        text += !text.empty() && token.flags.has(glsl::TokenFlag::FollowsSpace) ? " " : "";
        append_text(text, token, names);
      } else if (!text.empty()) {
        break;
      }
    }
  } catch (const CompilationAbandoned&) {
    // The analysis has reported it, and what came before it still holds.
  }
  return shortened(text, kLongestExpansion);
}

}  // namespace gliss::ide
