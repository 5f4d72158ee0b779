// The shapes of tokens, for the lexer. Each is stated once, over a cursor that either takes bytes
// as they come or, more slowly, steps over line continuations.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string_view>

#include "base/find_bytes.h"
#include "base/platform.h"
#include "base/static_table.h"
#include "glsl/preprocess/token.h"

namespace gliss::glsl::scan {

// In the order of TokenKind.
inline constexpr InlineText<15> kSpellings[] = {
    // clang-format off
    "end of input", "identifier", "number", "string", "stray character",
    "(", ")", "[", "]", "{", "}", ".", ",", ":", "::", ";", "?", "+", "-", "*", "/", "%",
    "<", ">", "<=", ">=", "==", "!=", "<<", ">>", "&", "|", "^", "&&", "||", "^^", "!", "~", "++", "--",
    "=", "+=", "-=", "*=", "/=", "%=", "<<=", ">>=", "&=", "|=", "^=", "#", "##",
    // clang-format on
};

inline constexpr size_t kKindCount = std::size(kSpellings);
static_assert(kKindCount == kTokenKindCount);

// What a punctuator becomes with one more character. EndOfInput stands for nothing.
struct Growth {
  TokenKind doubled = TokenKind::EndOfInput;
  TokenKind with_equal = TokenKind::EndOfInput;
};

struct Tables {
  // The kind of token that each byte starts.
  std::array<TokenKind, 256> first{};
  std::array<Growth, kKindCount> growth{};
  // For each byte, a bit for each punctuator of one byte that it cannot continue.
  std::array<uint64_t, 256> ends_before{};
};

static_assert(kKindCount <= 64);

// A backslash may continue the line, a slash may start a comment, and a point a number.
constexpr uint64_t kinds_ending_before(const Tables& tables, size_t byte) {
  const TokenKind next = tables.first[byte];
  uint64_t kinds = byte == '\\' ? 0 : ~uint64_t{0} << static_cast<uint32_t>(TokenKind::LeftParen);
  const auto leave_out = [&](TokenKind kind) {
    kinds &= ~(uint64_t{1} << static_cast<uint32_t>(kind));
  };
  if (tables.growth[static_cast<size_t>(next)].doubled != TokenKind::EndOfInput) {
    leave_out(next);
  }
  for (size_t kind = 0; next == TokenKind::Equal && kind < kKindCount; ++kind) {
    if (tables.growth[kind].with_equal != TokenKind::EndOfInput) {
      leave_out(static_cast<TokenKind>(kind));
    }
  }
  if (next == TokenKind::Slash || next == TokenKind::Star) {
    leave_out(TokenKind::Slash);
  } else if (next == TokenKind::Number) {
    leave_out(TokenKind::Dot);
  }
  return kinds;
}

constexpr Tables make_tables() {
  Tables tables;
  for (size_t byte = 0; byte < tables.first.size(); ++byte) {
    const bool is_letter = ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z') || byte == '_';
    const bool is_digit = byte >= '0' && byte <= '9';
    tables.first[byte] = is_letter  ? TokenKind::Identifier
                         : is_digit ? TokenKind::Number
                                    : TokenKind::Stray;
  }
  tables.first['"'] = TokenKind::String;
  for (auto kind = static_cast<size_t>(TokenKind::LeftParen); kind < kKindCount; ++kind) {
    const std::string_view text = kSpellings[kind].view();
    if (text.size() == 1) {
      tables.first[static_cast<uint8_t>(text[0])] = static_cast<TokenKind>(kind);
    }
    for (size_t shorter = 0; shorter < kKindCount; ++shorter) {
      if (kSpellings[shorter].view() == text.substr(0, text.size() - 1)) {
        Growth& growth = tables.growth[shorter];
        (text.back() == '=' ? growth.with_equal : growth.doubled) = static_cast<TokenKind>(kind);
      }
    }
  }
  for (size_t byte = 0; byte < tables.ends_before.size(); ++byte) {
    tables.ends_before[byte] = kinds_ending_before(tables, byte);
  }
  return tables;
}

inline constexpr Tables kTables = make_tables();

constexpr TokenKind kind_starting_with(char byte) {
  return kTables.first[static_cast<uint8_t>(byte)];
}
// Whether a token that starts so is plainly one byte long, given the byte after that.
constexpr bool stands_alone(TokenKind kind, char next) {
  return (kTables.ends_before[static_cast<uint8_t>(next)] >> static_cast<uint32_t>(kind) & 1U) != 0;
}
constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
constexpr bool is_line_break(char byte) { return byte == '\n' || byte == '\r'; }
constexpr bool is_blank(char byte) {
  return byte == ' ' || byte == '\t' || byte == '\f' || byte == '\v';
}
constexpr bool is_word_byte(char byte) {
  const TokenKind kind = kind_starting_with(byte);
  return kind == TokenKind::Identifier || kind == TokenKind::Number;
}

inline const char* after_line_break(const char* at, const char* end) {
  return at + (at[0] == '\r' && end - at > 1 && at[1] == '\n' ? 2 : 1);
}

inline const char* after_continuations(const char* at, const char* end) {
  while (end - at > 1 && at[0] == '\\' && is_line_break(at[1])) {
    at = after_line_break(at + 1, end);
  }
  return at;
}

// Never moves past a continuation unless a character of the token follows it.
template <bool StepsOverContinuations>
struct Cursor {
  const char* at;
  const char* end;

  const char* next_byte() const {
    return StepsOverContinuations ? after_continuations(at, end) : at;
  }
  char peek() const {
    const char* next = next_byte();
    return next == end ? '\0' : *next;
  }
  void advance() { at = next_byte() + 1; }

  bool accept(char one, char other) {
    const char next = peek();
    if (next != one && next != other) {
      return false;
    }
    advance();
    return true;
  }
  bool accept(char byte) { return accept(byte, byte); }

  void skip_digits() {
    while (is_digit(peek())) {
      advance();
    }
  }
  GLISS_ALWAYS_INLINE void skip_word() {
    if constexpr (StepsOverContinuations) {
      while (is_word_byte(peek())) {
        advance();
      }
    } else {
      at = find_byte(at, end, [](auto byte) {
        const auto lower = byte | 0x20;
        return ((lower < 'a') | (lower > 'z')) & ((byte < '0') | (byte > '9')) & (byte != '_');
      });
    }
  }
};

// Letters after a number belong to it, so that parse_number() can refuse them. A second point does
// not, which leaves the swizzle of `1.0.xx` to the parser.
template <typename AnyCursor>
void finish_number(AnyCursor& cursor, bool has_point) {
  cursor.skip_digits();
  if (!has_point && cursor.accept('.')) {
    cursor.skip_digits();
  }
  if (cursor.accept('e', 'E')) {
    cursor.accept('+', '-');
  }
  if (is_word_byte(cursor.peek())) {
    cursor.skip_word();
  }
}

template <typename AnyCursor>
TokenKind finish_punctuator(AnyCursor& cursor, TokenKind kind, char first) {
  const TokenKind doubled = kTables.growth[static_cast<size_t>(kind)].doubled;
  if (doubled != TokenKind::EndOfInput && cursor.accept(first)) {
    kind = doubled;
  }
  const TokenKind with_equal = kTables.growth[static_cast<size_t>(kind)].with_equal;
  return with_equal != TokenKind::EndOfInput && cursor.accept('=') ? with_equal : kind;
}

// Moves over one token, but over only the first byte of a String or a Stray.
template <typename AnyCursor>
GLISS_ALWAYS_INLINE TokenKind scan_token(AnyCursor& cursor) {
  const char first = *cursor.at++;
  const TokenKind kind = kind_starting_with(first);
  if (kind == TokenKind::Identifier) {
    cursor.skip_word();
    return kind;
  }
  if (kind == TokenKind::Number || (kind == TokenKind::Dot && is_digit(cursor.peek()))) {
    finish_number(cursor, kind == TokenKind::Dot);
    return TokenKind::Number;
  }
  return finish_punctuator(cursor, kind, first);
}

}  // namespace gliss::glsl::scan
