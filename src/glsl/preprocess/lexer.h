// Cuts one text into tokens. It knows comments and line continuations, but no directive or macro.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "glsl/preprocess/context.h"
#include "glsl/preprocess/token.h"

namespace gliss::glsl {

// The longest identifier or number (ESSL 3.00, section 3.8).
inline constexpr size_t kMaxWordSize = 1024;

class Lexer {
 public:
  // `start` is the address of the first byte of `text`, which must outlive the context's names.
  Lexer(const PreprocessContext& context, std::string_view text, Location start);

  // Takes the rules that depend on the version from the language.
  void follow_language();

  // Between begin_directive() and end_directive(), the end of the line reads as EndOfInput.
  void read(Token& token);
  Token next() {
    Token token;
    read(token);
    return token;
  }
  void begin_directive() { is_in_directive_ = true; }
  // Drops whatever is left of the line.
  void end_directive();

  // The rest of a directive, uncut, without the white space before it.
  struct RawText {
    std::string_view text;
    Span span;
    bool has_hash = false;
  };
  RawText skip_line();

  // Reads `<name>` as a String, if that comes next.
  std::optional<Token> read_angled_name();

  // Moves to the `#` of the next directive, or to the end of the text.
  void skip_to_directive();
  // Moves over white space and comments. Returns where the next token will begin.
  Location skip_to_token();

  bool is_at_end() const { return at_ == end_; }
  bool is_in_directive() const { return is_in_directive_; }
  // The next byte, or 0 at the end.
  char peek() const;
  Location location() const { return location_of(at_); }

 private:
  Location location_of(const char* at) const {
    return {start_.offset + static_cast<uint32_t>(at - begin_)};
  }

  void skip_space();
  // Each takes the place where something may start, and gives it back if that does not.
  const char* after_continuations(const char* at) const;
  const char* after_comment(const char* slash) const;
  const char* after_line_comment(const char* at) const;
  const char* after_block_comment(const char* slash, const char* body) const;
  // The closing quote, or the end of the line if there is none.
  const char* find_string_end(const char* quote) const;
  const char* after_string(const char* quote) const;
  // Where the line continuations that end at `at` begin, looking no further back than `floor`.
  const char* before_continuations(const char* at, const char* floor) const;
  bool starts_line(const char* at, const char* known_start) const;

  void read_any_kind(Token& token);
  void read_word(Token& token, const char* first);
  Token finish_unusual(Token token, const char* first);
  Name intern_without_continuations(std::string_view text) const;

  const PreprocessContext* context_;
  const char* begin_;
  const char* at_;
  const char* end_;
  Location start_;
  size_t max_word_size_ = kMaxWordSize;
  Flags<TokenFlag, uint8_t> flags_ = TokenFlag::StartsLine;
  bool is_in_directive_ = false;
  bool continues_comments_ = true;
};

// The kind of the one token that is all of `text`, or EndOfInput if it is not exactly one.
TokenKind kind_of_single_token(std::string_view text);

}  // namespace gliss::glsl
