#include "ide/comments.h"

#include <algorithm>

#include "base/byte_order_mark.h"
#include "ide/describe.h"
#include "ide/mentions.h"

namespace gliss::ide {
namespace {

constexpr size_t kLongestComment = 4000;
constexpr std::string_view kBlanks = " \t\r\n";

std::string_view trimmed(std::string_view text, std::string_view front, std::string_view back) {
  text.remove_prefix(std::min(text.find_first_not_of(front), text.size()));
  return text.substr(0, text.find_last_not_of(back) + 1);
}

void append_comment(std::string_view comment, std::string& text) {
  const bool is_block = comment.starts_with("/*");
  comment.remove_prefix(2);
  if (is_block && comment.ends_with("*/")) {
    comment.remove_suffix(2);
  }
  // Doxygen's `///`, `//!<` and `/**`, and the stars that border a block.
  comment = trimmed(comment, is_block ? "*!<" : "/!<", is_block ? "*" : "");
  do {
    const size_t end = std::min(comment.find('\n'), comment.size());
    const std::string_view line = trimmed(comment.substr(0, end), kBlanks, kBlanks);
    text.append(trimmed(trimmed(line, is_block ? "*" : "", ""), kBlanks, "")).append("\n");
    comment.remove_prefix(std::min(end + 1, comment.size()));
  } while (!comment.empty());
}

std::string comment_at(const AnalyzedShader& shader, Span name) {
  const Place place = shader.place_of(name);
  if (place.file == nullptr) {
    return {};
  }
  const WrittenText& written = place.file->written();
  const std::span<const ByteRange> comments = written.comments();
  const auto first_from = [&](size_t offset) {
    return std::ranges::partition_point(comments,
                                        [&](ByteRange each) { return each.begin < offset; });
  };
  const TokenId token = written.token_at(place.range.begin);
  size_t begin = written[written[token].statement].begin;
  auto last = first_from(begin);
  auto first = last;
  while (first != comments.begin() && first[-1].end <= begin &&
         is_one_line_break(written.text({first[-1].end, begin})) &&
         starts_line(written.text(), first[-1].begin)) {
    begin = (--first)->begin;
  }
  if (first == last) {
    first = last = first_from(place.range.end);
    // A comment after a function's head is not about each of its parameters.
    const bool is_parameter = written.is(written[token].opener, TokenKind::LeftParen);
    const bool is_on_line =
        first != comments.end() &&
        written.text({place.range.end, first->begin}).find('\n') == std::string_view::npos &&
        (!is_parameter || starts_line(written.text(), begin));
    last += is_on_line ? 1 : 0;
  }
  std::string text;
  for (; first != last; ++first) {
    append_comment(written.text(*first), text);
  }
  return shortened(std::string(trimmed(text, kBlanks, kBlanks)), kLongestComment);
}

}  // namespace

std::string comment_of(const AnalyzedShader& shader, Entity entity) {
  std::string text = comment_at(shader, declaration_of(shader, entity));
  const glsl::Types& types = shader.types();
  if (text.empty() && entity.kind == Entity::Kind::Variable) {
    const glsl::TypeId type = types.without_arrays(shader.tree()[entity.variable()].type);
    return types.is_block(type) ? comment_at(shader, types[types[type].structure].span) : text;
  }
  if (text.empty() && entity.kind == Entity::Kind::Function) {
    const auto& bindings = shader.bearers_of(shader.tree()[entity.function()].name).bindings;
    const auto prototype = std::ranges::find(bindings, entity, &glsl::NameBinding::entity);
    return prototype != bindings.end() ? comment_at(shader, {(*prototype)->start, {}}) : text;
  }
  return text;
}

bool starts_line(std::string_view text, size_t offset) {
  const std::string_view before = without_byte_order_mark(text.substr(0, offset));
  const size_t last = before.find_last_not_of(" \t");
  return last == std::string_view::npos || before[last] == '\n' || before[last] == '\r';
}

bool is_one_line_break(std::string_view gap) {
  const std::string_view breaks = trimmed(gap, " \t", " \t");
  return breaks == "\n" || breaks == "\r\n" || breaks == "\r";
}

}  // namespace gliss::ide
