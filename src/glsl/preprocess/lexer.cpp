#include "glsl/preprocess/lexer.h"

#include <algorithm>
#include <string>
#include <utility>

#include "base/find_bytes.h"
#include "base/platform.h"
#include "glsl/preprocess/scan_token.h"

namespace gliss::glsl {
namespace {

using scan::is_blank;
using scan::is_line_break;

// WebGL 1.0, "Maximum GLSL Token Size".
constexpr size_t kMaxWebGl1WordSize = 256;
// With its opcode and id, an OpString of this size still fits one instruction.
constexpr size_t kMaxStringSize = 262'000;

// A space, the first byte of a token and the byte after that.
constexpr ptrdiff_t kLookahead = 3;

constexpr Availability kContinuedComments = since(420, 300) | Ext::ARB_shading_language_420pack;

constexpr bool is_word(TokenKind kind) {
  return kind == TokenKind::Identifier || kind == TokenKind::Number;
}

// Passes blank lines too.
const char* after_indentation(const char* at, const char* end) {
  return find_byte(at, end, [](auto byte) {
    return (byte != ' ') & (byte != '\t') & (byte != '\n') & (byte != '\r');
  });
}

constexpr bool continues_utf8(char byte) { return (static_cast<uint8_t>(byte) & 0xC0) == 0x80; }

GLISS_COLD GLISS_NOINLINE void note_continuation(const PreprocessContext& context,
                                                 Location backslash) {
  if (context.language.follows(kAsMesa) && context.language.version() == 100) {
    context.diagnostics.pedantic({backslash, backslash}, "continued-line"_diag,
                                 "ESSL 1.00 has no line continuations");
  }
}

}  // namespace

Lexer::Lexer(const PreprocessContext& context, std::string_view text, Location start)
    : context_(&context),
      begin_(text.data()),
      at_(begin_),
      end_(begin_ + text.size()),
      start_(start) {}

// Before 4.20, GLSL has no continuations. Desktop compilers take them all the same, except in a
// comment, where doing so would change the meaning of a valid shader. WebGL 1 requires them, and
// Mesa takes them in ESSL 1.00 too.
void Lexer::follow_language() {
  const Language& language = context_->language;
  const bool is_webgl = language.follows(Rules::WebGL);
  continues_comments_ = is_webgl || language.has(kContinuedComments);
  max_word_size_ = language.dialect() == Dialect::WebGL1 ? kMaxWebGl1WordSize : kMaxWordSize;
}

// Nine tokens in ten are a name or one character of punctuation, after at most one space or one
// line's indentation. Those need none of the general case.
void Lexer::read(Token& token) {
  const char* at = at_;
  if (end_ - at < kLookahead) [[unlikely]] {
    read_any_kind(token);
    return;
  }
  Flags<TokenFlag, uint8_t> flags = flags_;
  if (*at == ' ') {
    flags.add(TokenFlag::FollowsSpace);
    ++at;
  } else if (is_line_break(*at) && !is_in_directive_) {
    flags = {TokenFlag::StartsLine, TokenFlag::FollowsSpace};
    at = after_indentation(at + 1, end_ - kLookahead + 1);
  }
  const TokenKind kind = scan::kind_starting_with(*at);
  if (kind == TokenKind::Identifier) {
    token.flags = flags;
    read_word(token, at);
  } else if (scan::stands_alone(kind, at[1])) {
    at_ = at + 1;
    flags_ = {};
    token = {.kind = kind, .flags = flags, .span = {location_of(at), location()}};
  } else {
    at_ = at;
    flags_ = flags;
    read_any_kind(token);
  }
}

// The token has its flags already.
GLISS_NOINLINE void Lexer::read_word(Token& token, const char* first) {
  scan::Cursor<false> cursor{first, end_};
  cursor.skip_word();
  const auto size = static_cast<size_t>(cursor.at - first);
  at_ = cursor.at;
  flags_ = {};
  token.kind = TokenKind::Identifier;
  token.span = {location_of(first), location()};
  if (cursor.peek() == '\\' || size > max_word_size_) [[unlikely]] {
    token = finish_unusual(token, first);
  } else {
    token.name = context_->names.intern_in_place({first, size});
  }
}

GLISS_NOINLINE void Lexer::read_any_kind(Token& token) {
  skip_space();
  const char* first = at_;
  if (first == end_ || is_line_break(*first)) [[unlikely]] {
    token = {.span = {location(), location()}};
    return;
  }
  scan::Cursor<false> cursor{first, end_};
  const TokenKind kind = scan::scan_token(cursor);
  at_ = cursor.at;
  token = {
      .kind = kind, .flags = std::exchange(flags_, {}), .span = {location_of(first), location()}};
  const auto size = static_cast<size_t>(at_ - first);
  if (cursor.peek() == '\\' || kind == TokenKind::String || kind == TokenKind::Stray ||
      size > max_word_size_) [[unlikely]] {
    token = finish_unusual(token, first);
  } else if (is_word(kind)) {
    token.name = context_->names.intern_in_place({first, size});
  }
}

GLISS_NOINLINE Token Lexer::finish_unusual(Token token, const char* first) {
  std::string_view text;
  if (token.kind == TokenKind::String) {
    const char* last = find_string_end(first);
    const bool is_closed = last != end_ && *last == '"';
    token.kind = is_closed ? TokenKind::String : TokenKind::Stray;
    text = is_closed ? std::string_view(first + 1, last) : std::string_view(first, 1);
    at_ = is_closed ? last + 1 : last;
  } else if (token.kind == TokenKind::Stray) {
    at_ = std::find_if_not(at_, at_ + std::min<ptrdiff_t>(end_ - at_, 3), continues_utf8);
    text = {first, at_};
  } else {
    scan::Cursor<true> joined{first, end_};
    token.kind = scan::scan_token(joined);
    at_ = joined.at;
    if (const char* backslash = std::find(first, at_, '\\'); backslash != at_) {
      note_continuation(*context_, location_of(backslash));
    }
    text = is_word(token.kind) ? std::string_view(first, at_) : std::string_view();
  }
  token.span = {location_of(first), location()};
  token.name = intern_without_continuations(text);

  const size_t limit = is_word(token.kind) ? max_word_size_ : kMaxStringSize;
  // GLSL 4.60 section 3.3 lets a compiler refuse names of more than 1,024 characters.
  if (context_->names[token.name].size() > limit) {
    context_->diagnostics.fatal({token.span.begin, token.span.begin}, "token-too-long"_diag,
                                "this {} is longer than the limit of {} {}", spelling(token.kind),
                                limit, is_word(token.kind) ? "characters" : "bytes");
  }
  return token;
}

Name Lexer::intern_without_continuations(std::string_view text) const {
  if (text.find('\\') == std::string_view::npos) {
    return context_->names.intern_in_place(text);
  }
  std::string joined;
  const char* end = text.data() + text.size();
  for (const char* at = scan::after_continuations(text.data(), end); at != end;
       at = scan::after_continuations(at + 1, end)) {
    joined += *at;
  }
  return context_->names.intern(joined);
}

std::optional<Token> Lexer::read_angled_name() {
  skip_space();
  if (at_ == end_ || *at_ != '<') {
    return std::nullopt;
  }
  const char* last = find_any_of<'>', '\n', '\r'>(at_, end_);
  if (last == end_ || *last != '>') {
    return std::nullopt;
  }
  const Token token{.kind = TokenKind::String,
                    .name = context_->names.intern_in_place({at_ + 1, last}),
                    .span = {location(), location_of(last + 1)}};
  at_ = last + 1;
  return token;
}

char Lexer::peek() const {
  const char* next = after_continuations(at_);
  return next == end_ ? '\0' : *next;
}

GLISS_ALWAYS_INLINE void Lexer::skip_space() {
  const char* at = at_;
  while (at != end_) {
    const char byte = *at;
    if (byte > '/' && byte != '\\') {
      break;
    }
    const char* after = at + 1;
    if (is_blank(byte)) {
      flags_.add(TokenFlag::FollowsSpace);
    } else if (is_line_break(byte) && !is_in_directive_) {
      flags_ = {TokenFlag::StartsLine, TokenFlag::FollowsSpace};
      after = after_indentation(after, end_);
    } else if (byte == '/' && (after = after_comment(at)) != at) {
      flags_.add(TokenFlag::FollowsSpace);
    } else if (byte != '\\' || (after = after_continuations(at)) == at) {
      break;
    } else {
      note_continuation(*context_, location_of(at));
    }
    at = after;
  }
  at_ = at;
}

Location Lexer::skip_to_token() {
  skip_space();
  return location();
}

const char* Lexer::after_continuations(const char* at) const {
  return scan::after_continuations(at, end_);
}

const char* Lexer::before_continuations(const char* at, const char* floor) const {
  while (at != floor && is_line_break(at[-1])) {
    const char* line_break = at - (at - floor > 1 && at[-2] == '\r' && at[-1] == '\n' ? 2 : 1);
    if (line_break == floor || line_break[-1] != '\\') {
      break;
    }
    at = line_break - 1;
  }
  return at;
}

const char* Lexer::after_comment(const char* slash) const {
  const char* second = after_continuations(slash + 1);
  if (second != end_ && *second == '/') {
    return after_line_comment(second + 1);
  }
  return second != end_ && *second == '*' ? after_block_comment(slash, second + 1) : slash;
}

const char* Lexer::after_line_comment(const char* at) const {
  for (;;) {
    at = find_any_of<'\n', '\r'>(at, end_);
    if (at == end_ || at[-1] != '\\' || !continues_comments_) {
      return at;
    }
    at = scan::after_line_break(at, end_);
  }
}

// Slashes are rarer in comments than stars are.
const char* Lexer::after_block_comment(const char* slash, const char* body) const {
  for (const char* at = find_any_of<'/'>(body, end_); at != end_;
       at = find_any_of<'/'>(at + 1, end_)) {
    const char* joined = before_continuations(at, body);
    if (joined != body && joined[-1] == '*') {
      return at + 1;
    }
  }
  context_->diagnostics.fatal({location_of(slash), location_of(body)}, "unterminated-comment"_diag,
                              "unterminated comment: '/*' has no '*/'");
}

const char* Lexer::find_string_end(const char* quote) const {
  const char* at = quote + 1;
  for (;;) {
    at = find_any_of<'"', '\\', '\n', '\r'>(at, end_);
    if (at == end_ || *at != '\\') {
      return at;
    }
    if (const char* next_line = after_continuations(at); next_line != at) {
      at = next_line;
    } else {
      at = after_continuations(at + 1);
      at += at != end_ && !is_line_break(*at) ? 1 : 0;
    }
  }
}

const char* Lexer::after_string(const char* quote) const {
  const char* last = find_string_end(quote);
  return last != end_ && *last == '"' ? last + 1 : last;
}

Lexer::RawText Lexer::skip_line() {
  skip_space();
  const char* first = at_;
  bool has_hash = false;
  for (;;) {
    at_ = find_any_of<'\n', '\r', '/', '\\', '"', '#'>(at_, end_);
    if (at_ == end_ || is_line_break(*at_)) {
      return {{first, at_}, {location_of(first), location()}, has_hash};
    }
    has_hash |= *at_ == '#';
    const char* after = *at_ == '/'   ? after_comment(at_)
                        : *at_ == '"' ? after_string(at_)
                                      : after_continuations(at_);
    at_ = std::max(after, at_ + 1);
  }
}

void Lexer::end_directive() {
  if (is_in_directive_ && at_ != end_ && !is_line_break(*at_)) {
    skip_line();
  }
  is_in_directive_ = false;
}

// Only three bytes can matter in a skipped group, so lines are not even looked for.
void Lexer::skip_to_directive() {
  // The end of the latest comment with nothing before it on its line.
  const char* known_start = nullptr;
  for (;;) {
    at_ = find_any_of<'#', '/', '"'>(at_, end_);
    if (at_ == end_ || (*at_ == '#' && starts_line(at_, known_start))) {
      return;
    }
    const char* after = *at_ == '/' ? after_comment(at_) : *at_ == '"' ? after_string(at_) : at_;
    if (*at_ == '/' && after != at_ && after != end_) {
      // A line comment always ends its line, even when a backslash stands before the line break.
      if (is_line_break(*after)) {
        known_start = after = scan::after_line_break(after, end_);
      } else if (starts_line(at_, known_start)) {
        known_start = after;
      }
    }
    at_ = std::max(after, at_ + 1);
  }
}

bool Lexer::starts_line(const char* at, const char* known_start) const {
  const char* floor = known_start != nullptr ? known_start : begin_;
  for (;;) {
    at = before_continuations(at, floor);
    if (at == floor || !is_blank(at[-1])) {
      return at == floor || is_line_break(at[-1]);
    }
    --at;
  }
}

TokenKind kind_of_single_token(std::string_view text) {
  scan::Cursor<false> cursor{text.data(), text.data() + text.size()};
  const TokenKind kind = scan::scan_token(cursor);
  return cursor.at == cursor.end ? kind : TokenKind::EndOfInput;
}

}  // namespace gliss::glsl
