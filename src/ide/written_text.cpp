#include "ide/written_text.h"

#include <algorithm>
#include <utility>

#include "base/byte_order_mark.h"
#include "glsl/preprocess/scan_token.h"

namespace gliss::ide {
namespace {

namespace scan = glsl::scan;

bool is_opening(TokenKind kind) {
  return kind == TokenKind::LeftParen || kind == TokenKind::LeftBracket ||
         kind == TokenKind::LeftBrace;
}

// EndOfInput for what closes nothing.
TokenKind opening_of(TokenKind closing) {
  switch (closing) {
    case TokenKind::RightParen:
      return TokenKind::LeftParen;
    case TokenKind::RightBracket:
      return TokenKind::LeftBracket;
    case TokenKind::RightBrace:
      return TokenKind::LeftBrace;
    default:
      return TokenKind::EndOfInput;
  }
}

// The last of the arena's items for which `holds` is true, given that it is for all before it.
template <typename T, typename Holds>
Id<T> last_where(const Arena<T>& items, Holds holds) {
  if (items.bound() == 1) {
    return {};
  }
  const std::span<const T> all(&items[{1}], items.bound() - 1);
  return {static_cast<uint32_t>(std::ranges::partition_point(all, holds) - all.begin())};
}

}  // namespace

class WrittenText::Scanner {
 public:
  Scanner(WrittenText& written, std::span<const ByteRange> inactive)
      : written_(written),
        tokens_(written.tokens_),
        inactive_(inactive),
        at_(without_byte_order_mark(written.text_).data()),
        end_(written.text_.data() + written.text_.size()) {}

  void scan_all() {
    while (at_ != end_) {
      const std::string_view rest(at_, end_);
      if (scan::is_line_break(*at_)) {
        end_line();
        ++at_;
      } else if (scan::is_blank(*at_)) {
        ++at_;
      } else if (const char* after = scan::after_continuations(at_, end_); after != at_) {
        at_ = after;
      } else if (rest.starts_with("//") || rest.starts_with("/*")) {
        scan_comment(rest);
      } else {
        scan_token();
      }
    }
    end_line();
  }

 private:
  // Where a strand has got to.
  struct Strand {
    TokenId previous;
    TokenId opener;
    TokenId statement;
  };

  uint32_t offset() const { return static_cast<uint32_t>(at_ - written_.text_.data()); }

  void end_line() {
    if (directive_) {
      Directive& directive = written_.directives_[directive_];
      directive.range.end = offset();
      directive.name = written_.text(tokens_[directive.hash].next);
    }
    directive_ = {};
    starts_line_ = true;
  }

  void scan_comment(std::string_view rest) {
    const uint32_t begin = offset();
    if (rest.starts_with("/*")) {
      const size_t close = rest.find("*/", 2);
      at_ = close == std::string_view::npos ? end_ : at_ + close + 2;
    } else {
      while (at_ != end_ && !scan::is_line_break(*at_)) {
        at_ = std::max(at_ + 1, scan::after_continuations(at_, end_));
      }
    }
    written_.comments_.push_back({begin, offset()});
  }

  void finish_string() {
    while (at_ != end_ && !scan::is_line_break(*at_)) {
      const char byte = *at_++;
      if (byte == '"') {
        return;
      }
      at_ += byte == '\\' && at_ != end_ ? 1 : 0;
    }
  }

  void scan_token() {
    WrittenToken token = {.begin = offset()};
    scan::Cursor<true> cursor = {at_, end_};
    token.kind = scan::scan_token(cursor);
    at_ = cursor.at;
    if (token.kind == TokenKind::String) {
      finish_string();
    }
    token.end = offset();

    while (!inactive_.empty() && inactive_.front().end <= token.begin) {
      inactive_ = inactive_.subspan(1);
      has_branched_ = false;
    }
    token.is_inactive = !inactive_.empty() && inactive_.front().begin <= token.begin;
    if (token.is_inactive && !std::exchange(has_branched_, true)) {
      in_group_ = in_code_;
    }
    if (std::exchange(starts_line_, false) && token.kind == TokenKind::Hash) {
      directive_ = written_.directives_.add({.range = token.range(), .hash = {tokens_.bound()}});
      in_directive_ = {};
    }
    token.directive = directive_;
    Strand& in_text = token.is_inactive ? in_group_ : in_code_;
    link(tokens_.add(token), directive_ ? in_directive_ : in_text);
  }

  // An inactive group looks back into the active code, but leaves no link in it.
  void point(TokenId from, TokenId WrittenToken::* field, TokenId to) {
    if (from && tokens_[from].is_inactive == tokens_[to].is_inactive) {
      tokens_[from].*field = to;
    }
  }

  void leave_bracket(Strand& strand) const {
    strand.statement = tokens_[strand.opener].statement;
    strand.opener = tokens_[strand.opener].opener;
  }

  // So that a parenthesis which has not been typed yet affects only its own statement.
  void abandon_parentheses(Strand& strand) const {
    while (strand.opener && !written_.is(strand.opener, TokenKind::LeftBrace)) {
      leave_bracket(strand);
    }
  }

  void link(TokenId id, Strand& strand) {
    const TokenKind kind = tokens_[id].kind;
    const bool is_in_for = written_.text(tokens_[strand.opener].previous) == "for";
    if (kind == TokenKind::LeftBrace || kind == TokenKind::RightBrace ||
        (kind == TokenKind::Semicolon && !is_in_for)) {
      abandon_parentheses(strand);
    }
    tokens_[id].previous = strand.previous;
    point(std::exchange(strand.previous, id), &WrittenToken::next, id);
    if (strand.opener && tokens_[strand.opener].kind == opening_of(kind)) {
      tokens_[id].partner = strand.opener;
      point(strand.opener, &WrittenToken::partner, id);
      leave_bracket(strand);
    }
    strand.statement = strand.statement ? strand.statement : id;
    tokens_[id].statement = strand.statement;
    tokens_[id].opener = strand.opener;

    if (is_opening(kind)) {
      strand = {.previous = id, .opener = id};
    } else if (kind == TokenKind::Semicolon || kind == TokenKind::RightBrace) {
      point(std::exchange(strand.statement, {}), &WrittenToken::statement_end, id);
    } else if (kind == TokenKind::Comma && written_.is(strand.opener, TokenKind::LeftParen)) {
      strand.statement = {};
    }
  }

  WrittenText& written_;
  Arena<WrittenToken>& tokens_;
  // Those that have not been passed.
  std::span<const ByteRange> inactive_;
  const char* at_;
  const char* end_;
  Strand in_code_;
  Strand in_group_;
  Strand in_directive_;
  Id<Directive> directive_;
  bool starts_line_ = true;
  bool has_branched_ = false;
};

WrittenText::WrittenText(std::string_view text, std::span<const ByteRange> inactive) : text_(text) {
  Scanner(*this, inactive).scan_all();
}

TokenId WrittenText::last_before(size_t offset) const {
  return last_where(tokens_, [&](const WrittenToken& token) { return token.begin < offset; });
}

TokenId WrittenText::token_at(size_t offset) const {
  const TokenId id = last_before(offset + 1);
  return offset < tokens_[id].end ? id : TokenId{};
}

TokenId WrittenText::word_at(size_t offset) const {
  if (const TokenId after = token_at(offset); is(after, TokenKind::Identifier)) {
    return after;
  }
  const TokenId before = last_before(offset);
  return is(before, TokenKind::Identifier) && tokens_[before].end == offset ? before : TokenId{};
}

TokenId WrittenText::token_before(size_t offset) const {
  if (const TokenId next = token_at(offset); next && tokens_[next].begin == offset) {
    return tokens_[next].previous;
  }
  TokenId id = last_before(offset);
  if (directive_at(offset)) {
    return id;
  }
  // A directive after inactive code ends that code, unless it is inactive too.
  const bool is_inactive = tokens_[id].is_inactive;
  while (tokens_[id].directive || (tokens_[id].is_inactive && !is_inactive)) {
    --id.index;
  }
  return id;
}

Id<Directive> WrittenText::directive_at(size_t offset) const {
  const Id<Directive> id =
      last_where(directives_, [&](const Directive& each) { return each.range.begin < offset; });
  return offset <= directives_[id].range.end ? id : Id<Directive>{};
}

bool WrittenText::is_in_comment(size_t offset) const {
  const auto after = std::ranges::partition_point(
      comments_, [&](ByteRange comment) { return comment.begin < offset; });
  if (after == comments_.begin()) {
    return false;
  }
  const std::string_view comment = text(after[-1]);
  const bool is_closed = comment.starts_with("/*") && comment.substr(2).ends_with("*/");
  return offset < after[-1].end + (is_closed ? 0 : 1);
}

TokenId WrittenText::opener_after(TokenId id) const {
  return is_opening(tokens_[id].kind) ? id : tokens_[id].opener;
}

bool WrittenText::precedes_layout_name(TokenId id) const {
  return (is(id, TokenKind::LeftParen) || is(id, TokenKind::Comma)) &&
         text(tokens_[opener_after(id)].previous) == "layout";
}

bool WrittenText::opens_members(TokenId bracket) const {
  const TokenId before = tokens_[bracket].previous;
  return is(bracket, TokenKind::LeftBrace) && is(before, TokenKind::Identifier) &&
         text(before) != "else" && text(before) != "do";
}

}  // namespace gliss::ide
