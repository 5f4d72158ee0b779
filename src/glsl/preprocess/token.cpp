#include "glsl/preprocess/token.h"

#include "glsl/preprocess/scan_token.h"

namespace gliss::glsl {

std::string_view spelling(TokenKind kind) {
  return scan::kSpellings[static_cast<size_t>(kind)].view();
}

void append_text(std::string& text, const Token& token, const Names& names) {
  if (token.kind == TokenKind::String) {
    text.append("\"").append(names[token.name]).append("\"");
  } else {
    text += token.name ? names[token.name] : spelling(token.kind);
  }
}

std::string quoted_text(const Token& token, const Names& names) {
  if (token.kind == TokenKind::EndOfInput) {
    return "the end of the line";
  }
  std::string text;
  append_text(text, token, names);
  return "'" + abbreviated(text) + "'";
}

std::string abbreviated(std::string_view text) {
  constexpr size_t kMaxBytes = 200;
  return text.size() <= kMaxBytes ? std::string(text)
                                  : std::string(text.substr(0, kMaxBytes)).append("...");
}

}  // namespace gliss::glsl
