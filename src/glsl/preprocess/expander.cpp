#include "glsl/preprocess/expander.h"

#include <algorithm>
#include <string>

#include "base/format.h"
#include "base/platform.h"

namespace gliss::glsl {
namespace {

// Only arguments recurse; other nesting is bounded to keep locations quick to resolve.
constexpr uint32_t kMaxArgumentDepth = 256;
constexpr size_t kMaxFrames = 4096;
// Work is counted in tokens.
constexpr size_t kWorkPerSourceByte = 8;
constexpr size_t kWorkPerPosition = 16;

template <typename Item>
uint32_t size_of(const std::vector<Item>& items) {
  return static_cast<uint32_t>(items.size());
}

bool is_paste(std::span<const BodyToken> body, size_t index) {
  return index < body.size() && body[index].token.kind == TokenKind::HashHash;
}

bool is_plain(const BodyToken& written) {
  return written.parameter == BodyToken::kNoParameter && written.token.kind != TokenKind::Hash &&
         written.token.kind != TokenKind::HashHash;
}

// GLSL has no `#` operator, but GL_EXT_debug_printf's users rely on glslang's.
bool is_stringize(std::span<const BodyToken> body, size_t index) {
  return index + 1 < body.size() && body[index].token.kind == TokenKind::Hash &&
         body[index + 1].parameter != BodyToken::kNoParameter;
}

// Whether the parameter at `index` stands for its argument as written. Before the first token,
// `index - 1` wraps round to a place past the end.
bool is_operand(std::span<const BodyToken> body, size_t index) {
  return is_paste(body, index + 1) || is_paste(body, index - 1) ||
         (index > 0 && is_stringize(body, index - 1));
}

Span shifted(Span span, uint32_t shift) {
  return {{span.begin.offset + shift}, {span.end.offset + shift}};
}

void inherit_spacing(Token& token, const Token& replaced) {
  token.flags = (token.flags & TokenFlag::NotExpandable) | replaced.flags;
}

}  // namespace

void Expander::allow_for_source(size_t bytes) { work_left_ += bytes * kWorkPerSourceByte; }

void Expander::spend(size_t work, Span where) {
  if (work > work_left_) [[unlikely]] {
    context_.diagnostics.fatal(where, "expansion-too-large"_diag, "macro expansion is too large");
  }
  work_left_ -= work;
}

void Expander::push_frame(size_t begin, MacroId macro, bool is_argument) {
  const auto first = static_cast<uint32_t>(begin);
  frames_.push_back({{first, size_of(pending_)}, first, macro, is_argument});
  if (macro) {
    macros_[macro].is_expanding = true;
  }
}

void Expander::pop_frame() {
  const Frame& frame = frames_.back();
  if (frame.macro) {
    macros_[frame.macro].is_expanding = false;
  }
  pending_.resize(frame.tokens.begin);
  frames_.pop_back();
}

void Expander::discard() {
  while (!frames_.empty()) {
    pop_frame();
  }
}

// A frame stays until a read goes past its end, so its macro is still off for its last token.
GLISS_NOINLINE Token Expander::next_past_frame() {
  while (!frames_.empty()) {
    Frame& frame = frames_.back();
    if (frame.position != frame.tokens.end) {
      return pending_[frame.position++];
    }
    if (frame.is_argument) {
      return {};
    }
    pop_frame();
  }
  return source_.read();
}

void Expander::unread(const Token& token) {
  if (token.kind == TokenKind::EndOfInput) {
    return;
  }
  if (frames_.empty()) {
    pending_.push_back(token);
    push_frame(pending_.size() - 1, {}, false);
  } else {
    --frames_.back().position;
  }
}

bool Expander::accept_left_paren() {
  const Token token = next_unexpanded();
  if (token.kind != TokenKind::LeftParen) {
    unread(token);
  }
  return token.kind == TokenKind::LeftParen;
}

Token Expander::expand(Token token) {
  while (token.kind == TokenKind::Identifier && !token.flags.has(TokenFlag::NotExpandable)) {
    const MacroId id = macros_.find(token.name);
    if (!id) {
      break;
    }
    const MacroDefinition& macro = macros_[id];
    if (macro.is_expanding) {
      token.flags.add(TokenFlag::NotExpandable);
      break;
    }
    if (macro.is_predefined()) {
      macros_.index_use(token);
      return predefined_value(token, macro);
    }
    if (macro.kind == MacroKind::Object) {
      macros_.index_use(token);
      substitute(token, id, arguments_.size(), token.span);
    } else if (accept_left_paren()) {
      invoke(token, id);
    } else {
      break;
    }
    token = next_unexpanded();
  }
  return token;
}

Token Expander::predefined_value(const Token& name, const MacroDefinition& macro) {
  uint32_t value = macro.value;
  if (macro.kind != MacroKind::Constant) {
    spend(kWorkPerPosition, name.span);
    const Position position = context_.sources.position(name.span.begin);
    value = macro.kind == MacroKind::Line ? position.line : position.source_number;
  }
  return {TokenKind::Number, name.flags, context_.names.intern(format("{}", value)), name.span};
}

void Expander::invoke(const Token& name, MacroId macro) {
  macros_.index_use(name);
  const size_t first_argument = arguments_.size();
  const size_t first_token = argument_tokens_.size();
  const Span use{name.span.begin, collect_arguments(name)};
  spend(argument_tokens_.size() - first_token, use);
  match_argument_count(name, macro, first_argument);
  expand_arguments(macro, first_argument, use);
  substitute(name, macro, first_argument, use);
  arguments_.resize(first_argument);
  argument_tokens_.resize(first_token);
}

// Returns the end of the closing parenthesis.
Location Expander::collect_arguments(const Token& name) {
  uint32_t begin = size_of(argument_tokens_);
  for (size_t depth = 0;;) {
    Token token = next_unexpanded();
    if (token.kind == TokenKind::EndOfInput) {
      context_.diagnostics.fatal(name.span, "macro-call-unclosed"_diag,
                                 "the arguments of macro '{}' have no closing ')'",
                                 context_.names[name.name]);
    }
    if (depth == 0 && (token.kind == TokenKind::Comma || token.kind == TokenKind::RightParen)) {
      arguments_.push_back({.written = {begin, size_of(argument_tokens_)}});
      begin = size_of(argument_tokens_);
      if (token.kind == TokenKind::RightParen) {
        return token.span.end;
      }
      continue;
    }
    if (token.kind == TokenKind::LeftParen) {
      ++depth;
    } else if (token.kind == TokenKind::RightParen) {
      --depth;
    } else if (token.kind == TokenKind::Identifier) {
      const MacroId macro = macros_.find(token.name);
      if (macro && macros_[macro].is_expanding) {
        token.flags.add(TokenFlag::NotExpandable);
      }
    }
    argument_tokens_.push_back(token);
  }
}

// After an error, repeats the last argument as needed, which spares the parser a second error.
void Expander::match_argument_count(const Token& name, MacroId macro, size_t first_argument) {
  const size_t wanted = macros_[macro].parameters.size;
  const size_t given = arguments_.size() - first_argument;
  const Argument last = arguments_.back();
  if (given == wanted || (wanted == 0 && given == 1 && last.written.begin == last.written.end)) {
    return;
  }
  // GLSL 4.60 section 3.3, by way of C++.
  context_.diagnostics
      .error(name.span, "macro-argument-count"_diag,
             "macro '{}' takes {} argument{}, but is given {}", context_.names[name.name], wanted,
             wanted == 1 ? "" : "s", given)
      .note(macros_[macro].name_span, "the macro is defined here");
  arguments_.resize(first_argument + wanted, last);
}

void Expander::expand_arguments(MacroId macro, size_t first_argument, Span use) {
  std::span<const BodyToken> body = macros_.body(macro);
  for (size_t index = 0; index < body.size(); ++index) {
    const uint32_t parameter = body[index].parameter;
    if (parameter != BodyToken::kNoParameter &&
        !arguments_[first_argument + parameter].is_expanded && !is_operand(body, index)) {
      expand_argument(first_argument + parameter, use);
      body = macros_.body(macro);
    }
  }
}

void Expander::expand_argument(size_t index, Span use) {
  const Run written = arguments_[index].written;
  const auto first = argument_tokens_.begin() + written.begin;
  const auto last = argument_tokens_.begin() + written.end;
  const bool names_macro = std::any_of(first, last, [this](const Token& token) {
    return token.kind == TokenKind::Identifier && macros_.find(token.name);
  });
  if (!names_macro) {
    arguments_[index] = {written, written, true};
    return;
  }

  if (++argument_depth_ > kMaxArgumentDepth) {
    context_.diagnostics.fatal(use, "macros-too-deep"_diag,
                               "macro arguments are nested more than {} deep", kMaxArgumentDepth);
  }
  const size_t frame_begin = pending_.size();
  pending_.insert(pending_.end(), first, last);
  push_frame(frame_begin, {}, true);
  const uint32_t begin = size_of(argument_tokens_);
  for (Token token = next(); token.kind != TokenKind::EndOfInput; token = next()) {
    argument_tokens_.push_back(token);
  }
  pop_frame();
  --argument_depth_;
  arguments_[index] = {written, {begin, size_of(argument_tokens_)}, true};
}

// Tokens of the body get addresses in a new expansion; those of arguments keep their own.
void Expander::substitute(const Token& name, MacroId macro, size_t first_argument, Span use) {
  const std::span<const BodyToken> body = macros_.body(macro);
  spend(body.size() + 1, use);
  if (body.empty()) {
    if (macros_[macro].has_stray_paste) {
      context_.diagnostics
          .error(use, "paste-without-operand"_diag,
                 "in macro '{}', '##' needs a token on each side", context_.names[name.name])
          .note(macros_[macro].name_span, "the macro is defined here");
    }
    return;
  }
  if (frames_.size() >= kMaxFrames) {
    context_.diagnostics.fatal(use, "macros-too-deep"_diag, "macros are nested more than {} deep",
                               kMaxFrames);
  }
  const Span written{body.front().token.span.begin, body.back().token.span.end};
  const Location start = context_.sources.add_expansion(macros_[macro].name_span, written, use);
  if (!start) {
    context_.diagnostics.fatal(use, "expansion-too-large"_diag, "macro expansion is too large");
  }
  const uint32_t shift = start.offset - written.begin.offset;

  const size_t begin = pending_.size();
  // Where the latest operand starts. It may be empty, and then `##` has nothing to join.
  size_t left = begin;
  for (size_t index = 0; index < body.size();) {
    const size_t right = pending_.size();
    if (is_plain(body[index])) {
      Token& token = pending_.emplace_back(body[index++].token);
      token.span = shifted(token.span, shift);
      left = right;
      continue;
    }
    if (!is_paste(body, index)) {
      index = append_operand(body, index, first_argument, shift);
      left = right;
      continue;
    }
    const Span operator_span = shifted(body[index].token.span, shift);
    index = append_operand(body, index + 1, first_argument, shift);
    if (left < right && right < pending_.size()) {
      paste(right, operator_span);
    }
  }
  if (pending_.size() > begin) {
    inherit_spacing(pending_[begin], name);
  }
  push_frame(begin, macro, false);
}

// Returns the index of what follows the operand.
size_t Expander::append_operand(std::span<const BodyToken> body, size_t index,
                                size_t first_argument, uint32_t shift) {
  Token token = body[index].token;
  token.span = shifted(token.span, shift);
  if (is_stringize(body, index)) {
    pending_.push_back(
        stringize(arguments_[first_argument + body[index + 1].parameter].written, token));
    return index + 2;
  }
  if (body[index].parameter == BodyToken::kNoParameter) {
    pending_.push_back(token);
    return index + 1;
  }
  const Argument& argument = arguments_[first_argument + body[index].parameter];
  const Run run = is_operand(body, index) ? argument.written : argument.expanded;
  if (run.begin != run.end) {
    spend(run.end - run.begin, token.span);
    const size_t first = pending_.size();
    // Most arguments have one or two tokens, for which this is much quicker than insert().
    for (uint32_t at = run.begin; at != run.end; ++at) {
      pending_.push_back(argument_tokens_[at]);
    }
    inherit_spacing(pending_[first], token);
  }
  return index + 1;
}

Token Expander::stringize(Run run, Token hash) {
  std::string written;
  for (uint32_t index = run.begin; index != run.end; ++index) {
    if (index != run.begin && argument_tokens_[index].flags.has(TokenFlag::FollowsSpace)) {
      written += ' ';
    }
    const size_t before = written.size();
    append_text(written, argument_tokens_[index], context_.names);
    spend(written.size() - before, hash.span);
  }
  std::string escaped;
  for (const char byte : written) {
    if (byte == '"' || byte == '\\') {
      escaped += '\\';
    }
    escaped += byte;
  }
  hash.kind = TokenKind::String;
  hash.name = context_.names.intern(escaped);
  return hash;
}

// Joins the pending token at `right` to the one before it.
void Expander::paste(size_t right, Span where) {
  Token& left = pending_[right - 1];
  std::string text;
  append_text(text, left, context_.names);
  append_text(text, pending_[right], context_.names);
  if (text.size() > kMaxWordSize) {
    context_.diagnostics.fatal(where, "token-too-long"_diag,
                               "'##' makes a token longer than the limit of {} characters",
                               kMaxWordSize);
  }
  const TokenKind kind = kind_of_single_token(text);
  // GLSL 4.60 section 3.3: the result must be a single token.
  if (kind == TokenKind::EndOfInput) {
    context_.diagnostics.error(where, "paste-not-a-token"_diag,
                               "'##' makes '{}', which is not one token", abbreviated(text));
    return;
  }
  const bool is_word = kind == TokenKind::Identifier || kind == TokenKind::Number;
  left = {kind, left.flags - TokenFlag::NotExpandable,
          is_word ? context_.names.intern(text) : Name{}, where};
  pending_.erase(pending_.begin() + static_cast<ptrdiff_t>(right));
}

}  // namespace gliss::glsl
