#include "ide/quick_fixes.h"

#include <optional>
#include <string>
#include <utility>

#include "base/byte_order_mark.h"
#include "glsl/check/declarations/qualifiers.h"

namespace gliss::ide {
namespace {

TextEdit insertion(const File& file, size_t offset, std::string text) {
  return {{file.name, {offset, offset}}, std::move(text)};
}

std::optional<QuickFix> replace_name(const AnalyzedShader& shader, Span span,
                                     const std::string& name) {
  const Place place = shader.spelling_of(span);
  if (place.file == nullptr) {
    return std::nullopt;
  }
  return QuickFix{format("Change to '{}'", name), {place.to_range(), name}};
}

// The line goes after the `#version` and `#extension` lines that open the main file.
QuickFix enable_extension(const AnalyzedShader& shader, const std::string& extension) {
  const File& file = shader.files()[0];
  const WrittenText& written = file.written();
  Id<Directive> last;
  for (const TokenId token : written.tokens()) {
    const Id<Directive> directive = written[token].directive;
    if (written[directive].name != "version" && written[directive].name != "extension") {
      break;
    }
    last = directive;
  }
  const std::string line = format("#extension {} : enable", extension);
  const std::string line_break = file.text.find("\r\n") != std::string::npos ? "\r\n" : "\n";
  const size_t start = file.text.size() - without_byte_order_mark(file.text).size();
  return {format("Add '{}'", line),
          last ? insertion(file, written[last].range.end, line_break + line)
               : insertion(file, start, line + line_break)};
}

// The oldest versions want an interpolation qualifier after `invariant` and before all others.
std::optional<QuickFix> add_qualifier(const AnalyzedShader& shader, Span name,
                                      const std::string& qualifier) {
  const Place place = shader.spelling_of(name);
  if (place.file == nullptr || SourceMap::is_in_macro(name.begin)) {
    return std::nullopt;
  }
  const WrittenText& written = place.file->written();
  TokenId token = written[written.token_at(place.range.begin)].statement;
  while (written.text(token) == "layout" || written.text(token) == "invariant" ||
         written.text(token) == "precise") {
    token = written[token].next;
    token = written.is(token, TokenKind::LeftParen) ? written[written[token].partner].next : token;
  }
  if (!token) {
    return std::nullopt;
  }
  const std::string_view word = written.text(token);
  const auto rows = glsl::find_qualifier_words(word, hash_text(word));
  if (!rows.empty() && rows[0].kind == glsl::QualifierClass::Interpolation) {
    return QuickFix{format("Change '{}' to '{}'", word, qualifier),
                    {{place.file->name, written[token].range()}, qualifier}};
  }
  return QuickFix{format("Add '{}'", qualifier),
                  insertion(*place.file, written[token].begin, qualifier + " ")};
}

std::optional<QuickFix> quick_fix(const AnalyzedShader& shader, Span span, const Remedy& remedy) {
  switch (remedy.kind) {
    case Remedy::Kind::Replace:
      return replace_name(shader, span, remedy.text);
    case Remedy::Kind::EnableExtension:
      return enable_extension(shader, remedy.text);
    case Remedy::Kind::AddQualifier:
      break;
  }
  return add_qualifier(shader, span, remedy.text);
}

}  // namespace

std::vector<QuickFix> quick_fixes(const AnalyzedShader& shader, const Report& report) {
  std::vector<QuickFix> fixes;
  for (const Remedy& remedy : report.remedies) {
    if (std::optional<QuickFix> fix = quick_fix(shader, report.span, remedy)) {
      fixes.push_back(std::move(*fix));
    }
  }
  return fixes;
}

}  // namespace gliss::ide
