#include "cli/lsp/semantic_tokens.h"

#include <algorithm>
#include <vector>

#include "cli/lsp/requests.h"

namespace gliss::cli::lsp {
namespace {

enum class TokenType : uint8_t {
  Variable,
  Parameter,
  Property,
  Function,
  Struct,
  Interface,
  Macro,
  Comment
};

// In the order of TokenType.
constexpr const char* kTokenTypes[] = {"variable", "parameter", "property", "function",
                                       "struct",   "interface", "macro",    "comment"};
// From the lowest bit up.
constexpr const char* kTokenModifiers[] = {"declaration", "readonly", "defaultLibrary"};

struct SemanticToken {
  ByteRange range;
  TokenType type = TokenType::Comment;
  uint32_t modifiers = 0;
};

TokenType token_type(NameKind kind) {
  switch (kind) {
    case NameKind::Parameter:
      return TokenType::Parameter;
    case NameKind::Member:
    case NameKind::Swizzle:
      return TokenType::Property;
    case NameKind::Function:
      return TokenType::Function;
    case NameKind::Struct:
      return TokenType::Struct;
    case NameKind::Block:
      return TokenType::Interface;
    case NameKind::Macro:
      return TokenType::Macro;
    default:
      return TokenType::Variable;
  }
}

std::vector<SemanticToken> tokens_of(const Asked& asked) {
  std::vector<SemanticToken> tokens;
  for (const ClassifiedName& name : classify_names(asked.view.analysis, asked.name)) {
    tokens.push_back(
        {name.range, token_type(name.kind),
         (name.declares ? 1U : 0U) | (name.is_read_only ? 2U : 0U) | (name.is_builtin ? 4U : 0U)});
  }
  for (const ByteRange range : inactive_ranges(asked.view.analysis, asked.name)) {
    tokens.push_back({range});
  }
  std::ranges::sort(tokens, {}, [](const SemanticToken& token) { return token.range.begin; });
  return tokens;
}

}  // namespace

Json semantic_token_legend() {
  return {{"tokenTypes", kTokenTypes}, {"tokenModifiers", kTokenModifiers}};
}

// Each token is five numbers, with its place counted from the token before. Not every client takes
// a token of several lines, so each line of one is a token.
Json answer_semantic_tokens(const Request& request) {
  const Asked asked(request);
  const Lines& lines = asked.lines;
  std::vector<size_t> data;
  LinePosition previous;
  for (const SemanticToken& token : tokens_of(asked)) {
    const size_t first_line = lines.line_position(token.range.begin).line;
    const size_t last_line = lines.line_position(token.range.end).line;
    for (size_t line = first_line; line <= last_line; ++line) {
      const LinePosition start =
          lines.line_position(std::max(token.range.begin, lines.start_of_line(line)));
      const LinePosition end =
          lines.line_position(std::min(token.range.end, lines.end_of_line(line)));
      if (end.character > start.character) {
        data.insert(data.end(), {line - previous.line,
                                 start.character - (line == previous.line ? previous.character : 0),
                                 end.character - start.character, static_cast<size_t>(token.type),
                                 token.modifiers});
        previous = start;
      }
    }
  }
  return {{"data", data}};
}

}  // namespace gliss::cli::lsp
