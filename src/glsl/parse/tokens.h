// The parser's view of the preprocessor: the current token, one more on request, and syntax errors.
#pragma once

#include <optional>

#include "glsl/parse/words.h"
#include "glsl/preprocess/preprocessor.h"

namespace gliss::glsl {

// Thrown once a syntax error has been reported, and caught where the parser can resume.
struct SyntaxError {};

class Tokens {
 public:
  Tokens(Preprocessor& preprocessor, Context& context);

  const Token& current() const { return current_; }
  // Of a token that is no identifier, the kind is Name.
  const Word& word() const { return word_; }
  // The token that was consumed last.
  Span previous() const { return previous_; }
  const Token& peek();

  bool at(TokenKind kind) const { return current_.kind == kind; }
  bool at(WordKind kind) const { return word_.kind == kind && at(TokenKind::Identifier); }

  // Returns the token that it consumes.
  Token advance() {
    const Token consumed = current_;
    move_on();
    return consumed;
  }

  template <typename Kind>
  bool accept(Kind kind) {
    const bool found = at(kind);
    if (found) {
      advance();
    }
    return found;
  }

  Token expect(TokenKind kind) {
    if (!at(kind)) [[unlikely]] {
      fail_expected(kind);
    }
    return advance();
  }

  // A semicolon that is missing at the end of a line is reported, and taken to be there.
  void expect_semicolon();
  // An identifier that can be declared. A keyword is reported, and then taken as a name.
  Token expect_name();

  // If the current word is a keyword of another version or of an extension, and so is not known
  // as a name, reports what it needs and treats it as that keyword from here on.
  bool wake_dormant_word();

  // Reports "expected <what>" and throws.
  [[noreturn]] void fail(std::string_view what);

  // Whether the token starts a line, and can only start a statement or a declaration. If the parser
  // wants something else there, then the line before is unfinished, as one that is being typed is.
  bool at_next_statement() {
    return current_.flags.has(TokenFlag::StartsLine) && can_only_start_statement();
  }

  // After a syntax error: skips to the end of the statement or declaration, or to a line that
  // starts another. A closing brace of an enclosing block stays.
  void skip_statement();
  // Skips through the brace that closes a list.
  void skip_to_closing_brace();
  // Skips through the parenthesis that made open_parentheses() `depth`, but stops at a brace.
  void skip_parentheses(uint32_t depth);
  uint32_t open_parentheses() const {
    return static_cast<uint32_t>(consumed_.excess(TokenKind::LeftParen, TokenKind::RightParen));
  }

 private:
  void move_on();
  bool can_only_start_statement();
  bool may_resume_after(TokenKind skipped);
  [[noreturn]] void fail_expected(TokenKind kind);
  Span after_previous() const { return {previous_.end, previous_.end}; }

  Preprocessor& preprocessor_;
  Context& context_;
  Words words_;
  Token current_;
  Word word_;
  std::optional<Token> next_;
  Span previous_;
  Location last_error_;
  Location last_resumption_;
  TokenTally consumed_;
  // The parentheses that earlier errors left open.
  uint32_t abandoned_parentheses_ = 0;
};

}  // namespace gliss::glsl
