#include "glsl/parse/tokens.h"

#include <algorithm>
#include <utility>

#include "base/platform.h"

namespace gliss::glsl {

Tokens::Tokens(Preprocessor& preprocessor, Context& context)
    : preprocessor_(preprocessor), context_(context) {
  advance();
}

GLISS_NOINLINE void Tokens::move_on() {
  previous_ = current_.span;
  consumed_.add(current_.kind);
  if (next_) [[unlikely]] {
    current_ = *std::exchange(next_, std::nullopt);
  } else {
    preprocessor_.give(current_);
  }
  word_ =
      at(TokenKind::Identifier) ? words_.classify(context_, current_.name, current_.span) : Word{};
}

const Token& Tokens::peek() {
  if (!next_) {
    next_ = preprocessor_.next();
  }
  return *next_;
}

bool Tokens::can_only_start_statement() {
  if (!at(TokenKind::Identifier)) {
    return false;
  }
  switch (word_.kind) {
    case WordKind::Layout:
    case WordKind::Precision:
      return true;
    case WordKind::Name:
      return context_.scopes.find(current_.name).kind == Symbol::Kind::Type &&
             peek().kind == TokenKind::Identifier;
    case WordKind::Type:
    case WordKind::Struct:
    case WordKind::Qualifier:
      return peek().kind == TokenKind::Identifier;
    case WordKind::If:
    case WordKind::Switch:
    case WordKind::For:
    case WordKind::While:
    case WordKind::Do:
      return !context_.scopes.is_global();
    default:
      return word_.starts_jump() && !context_.scopes.is_global();
  }
}

void Tokens::expect_semicolon() {
  if (accept(TokenKind::Semicolon)) {
    return;
  }
  if (!current_.flags.has(TokenFlag::StartsLine) && !at(TokenKind::RightBrace)) {
    fail_expected(TokenKind::Semicolon);
  }
  context_.error(after_previous(), "missing-semicolon"_diag, "expected ';'");
}

Token Tokens::expect_name() {
  if (!at(TokenKind::Identifier)) {
    fail("a name");
  }
  if (word_.kind != WordKind::Name) {
    const TokenKind following = peek().kind;
    if (following == TokenKind::Identifier || at_next_statement()) {
      fail("a name");
    }
    // GLSL 4.60 section 3.6.
    context_.error(current_.span, "keyword-as-name"_diag, "'{}' is a {}, so it cannot be a name",
                   context_.text(current_.name),
                   word_.kind == WordKind::Reserved ? "reserved word" : "keyword");
    words_.redefine(context_, current_.name, {});
  }
  return advance();
}

bool Tokens::wake_dormant_word() {
  if ((!at(WordKind::Name) && !at(WordKind::Reserved)) ||
      context_.scopes.find(current_.name).kind != Symbol::Kind::None) {
    return false;
  }
  const DormantWord dormant = find_dormant_word(context_, current_.name);
  if (dormant.word.kind == WordKind::Name) {
    return false;
  }
  // GLSL 4.60 section 3.3 makes it 1.10, and then nearly every line of an ESSL shader would fail.
  if (dormant.word.kind == WordKind::Precision && !preprocessor_.has_stated_version()) {
    context_.error(current_.span, "precision-without-version"_diag,
                   "a shader without '#version' is read as desktop GLSL, which lacks 'precision'; "
                   "for ESSL 1.00, compile with '-std=100'");
    throw CompilationAbandoned{};
  }
  context_.require(dormant.availability, current_.span,
                   format("'{}'", context_.text(current_.name)));
  words_.redefine(context_, current_.name, dormant.word);
  word_ = dormant.word;
  return true;
}

void Tokens::fail(std::string_view what) {
  // At the end of the input, every construct that is still open would complain.
  if (std::exchange(last_error_, current_.span.begin) == current_.span.begin &&
      context_.diagnostics.has_errors()) {
    throw SyntaxError{};
  }
  const std::string found = quoted_text(current_, context_.shader.names);
  if (at(TokenKind::EndOfInput)) {
    context_.error(previous_.end ? after_previous() : current_.span, "unexpected-end-of-file"_diag,
                   "expected {} before the end of the file", what);
  } else if (at(TokenKind::Stray)) {
    context_.error(current_.span, "stray-character"_diag,
                   "the character {} cannot be used outside a comment", found);
  } else if (at(TokenKind::Hash)) {
    context_.error(current_.span, "directive-inside-line"_diag, "a directive must start its line");
  } else if (at(WordKind::Reserved)) {
    context_.error(current_.span, "reserved-word"_diag, "{} is a reserved word", found);
  } else {
    const bool is_unfinished = previous_.end && at_next_statement();
    context_.error(is_unfinished ? after_previous() : current_.span, "syntax-error"_diag,
                   "expected {}, not {}", what, found);
  }
  throw SyntaxError{};
}

void Tokens::fail_expected(TokenKind kind) { fail(format("'{}'", spelling(kind))); }

void Tokens::skip_to_closing_brace() {
  for (size_t open_braces = 1;
       open_braces > 0 && !at(TokenKind::EndOfInput) && !at(TokenKind::Semicolon); advance()) {
    open_braces += at(TokenKind::LeftBrace) ? 1 : 0;
    open_braces -= at(TokenKind::RightBrace) ? 1 : 0;
  }
}

void Tokens::skip_parentheses(uint32_t depth) {
  while (open_parentheses() != depth - 1 && !at(TokenKind::LeftBrace)) {
    if (at(TokenKind::EndOfInput) || at(TokenKind::RightBrace)) {
      throw SyntaxError{};
    }
    advance();
  }
}

bool Tokens::may_resume_after(TokenKind skipped) {
  // A parameter can start a line too, and so can the qualifier that follows a `layout(...)`.
  const bool goes_on = context_.scopes.is_global() &&
                       (open_parentheses() != abandoned_parentheses_ ||
                        (skipped == TokenKind::RightParen && at(WordKind::Qualifier)));
  // A statement that fails at its first token must not be tried for ever.
  return !goes_on && at_next_statement() &&
         std::exchange(last_resumption_, current_.span.begin) != current_.span.begin;
}

void Tokens::skip_statement() {
  size_t open_braces = 0;
  TokenKind kind = TokenKind::EndOfInput;
  while (!at(TokenKind::EndOfInput) &&
         (open_braces > 0 || (!at(TokenKind::RightBrace) && !may_resume_after(kind)))) {
    kind = advance().kind;
    if (kind == TokenKind::LeftBrace) {
      ++open_braces;
    } else if (kind == TokenKind::RightBrace) {
      --open_braces;
    }
    // A declaration goes on after its braces on the same line, and an `if` with its `else`.
    const bool ends = kind == TokenKind::Semicolon ||
                      (kind == TokenKind::RightBrace && current_.flags.has(TokenFlag::StartsLine));
    if (ends && open_braces == 0 && !at(WordKind::Else)) {
      break;
    }
  }
  abandoned_parentheses_ = open_parentheses();
}

}  // namespace gliss::glsl
