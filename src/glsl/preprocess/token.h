#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/flags.h"
#include "base/location.h"
#include "base/names.h"

namespace gliss::glsl {

enum class TokenKind : uint8_t {
  EndOfInput,
  // Keywords too: which words are keywords depends on the language, so the parser decides.
  Identifier,
  // Anything that starts like a number; see parse_number().
  Number,
  // Its name is the text between the quotes, with escapes still in place.
  String,
  // A character that belongs to no token.
  Stray,
  LeftParen,
  RightParen,
  LeftBracket,
  RightBracket,
  LeftBrace,
  RightBrace,
  Dot,
  Comma,
  Colon,
  ColonColon,
  Semicolon,
  Question,
  Plus,
  Minus,
  Star,
  Slash,
  Percent,
  Less,
  Greater,
  LessEqual,
  GreaterEqual,
  EqualEqual,
  BangEqual,
  LessLess,
  GreaterGreater,
  Amp,
  Pipe,
  Caret,
  AmpAmp,
  PipePipe,
  CaretCaret,
  Bang,
  Tilde,
  PlusPlus,
  MinusMinus,
  Equal,
  PlusEqual,
  MinusEqual,
  StarEqual,
  SlashEqual,
  PercentEqual,
  LessLessEqual,
  GreaterGreaterEqual,
  AmpEqual,
  PipeEqual,
  CaretEqual,
  Hash,
  HashHash,
};

inline constexpr size_t kTokenKindCount = static_cast<size_t>(TokenKind::HashHash) + 1;

// How many tokens of each kind have gone by. One addition is less than a test for each bracket.
class TokenTally {
 public:
  void add(TokenKind kind) { ++counts_[static_cast<size_t>(kind)]; }
  bool is_empty() const { return counts_ == decltype(counts_){}; }
  // How many more there have been of `left` than of `right`.
  int32_t excess(TokenKind left, TokenKind right) const {
    return static_cast<int32_t>(counts_[static_cast<size_t>(left)] -
                                counts_[static_cast<size_t>(right)]);
  }

 private:
  std::array<uint32_t, kTokenKindCount> counts_{};
};

enum class TokenFlag : uint8_t { StartsLine, FollowsSpace, NotExpandable };

struct Token {
  TokenKind kind = TokenKind::EndOfInput;
  Flags<TokenFlag, uint8_t> flags;
  // The spelling of an identifier, number, string or stray character.
  Name name;
  Span span;
};

static_assert(sizeof(Token) == 16);

// The text of a punctuator; for another kind, a description such as "identifier".
std::string_view spelling(TokenKind kind);

// Appends the token as it would be written.
void append_text(std::string& text, const Token& token, const Names& names);

// For a message about a directive: the token in quotes, or "the end of the line".
std::string quoted_text(const Token& token, const Names& names);

// Cuts text that is too long for a message.
std::string abbreviated(std::string_view text);

}  // namespace gliss::glsl
