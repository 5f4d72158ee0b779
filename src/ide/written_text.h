// One file as its author sees it: tokens, brackets, comments and directives, with nothing expanded
// and nothing left out. The index knows only what the parser reached, and an editor also asks about
// broken statements, macros that are never used and groups that `#if` rules out.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "base/id.h"
#include "gliss/analysis.h"
#include "glsl/preprocess/token.h"

namespace gliss::ide {

struct WrittenToken;
struct Directive;

using TokenId = Id<WrittenToken>;
using glsl::TokenKind;

// The links follow one strand of the text: that of the active code, that of one inactive group,
// which branches off it, or that of one directive.
struct WrittenToken {
  TokenKind kind = TokenKind::EndOfInput;
  bool is_inactive = false;
  uint32_t begin = 0;
  uint32_t end = 0;
  Id<Directive> directive;
  TokenId previous;
  TokenId next;
  // The innermost bracket that is open before it.
  TokenId opener;
  // Of a bracket, its other half.
  TokenId partner;
  // The first token of its statement or declaration, or in parentheses, of its item in the list.
  TokenId statement;
  // On the first token of a statement, the `;` or `}` that ends it.
  TokenId statement_end;

  ByteRange range() const { return {begin, end}; }
};

struct Directive {
  // From the `#` to the line break.
  ByteRange range;
  TokenId hash;
  // "define", "if" and so on.
  std::string_view name;

  bool opens_conditional() const { return name == "if" || name == "ifdef" || name == "ifndef"; }
  bool tests_macros() const { return opens_conditional() || name == "elif"; }
};

class WrittenText {
 public:
  // `inactive` is in order. The text must outlive the result.
  WrittenText(std::string_view text, std::span<const ByteRange> inactive);

  // The null id gives a token that is of kind EndOfInput and has no text.
  const WrittenToken& operator[](TokenId id) const { return tokens_[id]; }
  const Directive& operator[](Id<Directive> id) const { return directives_[id]; }
  Arena<WrittenToken>::Ids tokens() const { return tokens_.ids(); }
  Arena<Directive>::Ids directives() const { return directives_.ids(); }
  std::span<const ByteRange> comments() const { return comments_; }

  std::string_view text() const { return text_; }
  std::string_view text(ByteRange range) const {
    return text_.substr(range.begin, range.end - range.begin);
  }
  std::string_view text(TokenId id) const { return text(tokens_[id].range()); }
  bool is(TokenId id, TokenKind kind) const { return tokens_[id].kind == kind; }

  // The last token that begins before `offset`, in any strand.
  TokenId last_before(size_t offset) const;
  // The token that holds the byte at `offset`.
  TokenId token_at(size_t offset) const;
  // The identifier that a cursor stands in, or at either end of.
  TokenId word_at(size_t offset) const;
  // What a token that was typed at `offset` would follow in its strand.
  TokenId token_before(size_t offset) const;
  Id<Directive> directive_at(size_t offset) const;
  bool is_in_comment(size_t offset) const;

  // The bracket that is open after the token.
  TokenId opener_after(TokenId id) const;
  // Whether the name of a layout follows the token.
  bool precedes_layout_name(TokenId id) const;
  // Whether the bracket holds the members of a struct or a block.
  bool opens_members(TokenId bracket) const;

 private:
  class Scanner;

  std::string_view text_;
  Arena<WrittenToken> tokens_;
  Arena<Directive> directives_;
  std::vector<ByteRange> comments_;
};

}  // namespace gliss::ide
