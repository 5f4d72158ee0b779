#include "base/printable.h"

#include <algorithm>
#include <cstdint>

#include <utf8/unchecked.h>

#include "base/format.h"

namespace gliss {
namespace {

constexpr size_t kMaxTokenBytes = 64;

constexpr size_t kMaxCharacterBytes = 4;

// Combining accents, joiners and variation selectors, which fmt takes for a column each.
bool has_no_width(uint32_t code) {
  return (code >= 0x0300 && code <= 0x036F) || (code >= 0x200B && code <= 0x200D) ||
         (code >= 0xFE00 && code <= 0xFE0F);
}

// fmt pads text to a width in columns, so only a wide character fills two without padding.
int columns_of(std::string_view character) {
  return gliss::format("{:2}", character).size() == character.size() ? 2 : 1;
}

}  // namespace

int take_character(std::string_view& text, std::string& out) {
  const std::string_view head = text.substr(0, kMaxCharacterBytes);
  const bool is_valid = utf8::find_invalid(head.begin(), head.end()) != head.begin();
  std::string_view::iterator end = head.begin();
  const uint32_t code = is_valid ? utf8::unchecked::next(end) : 0;
  const std::string_view character(head.begin(), is_valid ? end : end + 1);
  text.remove_prefix(character.size());
  if ((code < 0x20 && code != '\t') || (code >= 0x7F && code < 0xA0)) {
    out += "\xEF\xBF\xBD";
    return 1;
  }
  out += character;
  if (code < 0x80) {
    return 1;
  }
  return has_no_width(code) ? 0 : columns_of(character);
}

std::string printable(std::string_view text) {
  std::string out;
  while (!text.empty()) {
    take_character(text, out);
  }
  return out;
}

std::string token_of(const SourceRange& range) {
  const std::string_view line = range.line_text;
  if (range.column <= 0 || static_cast<size_t>(range.column) > line.size()) {
    return "";
  }
  const size_t length = range.end_line == range.line
                            ? static_cast<size_t>(std::max(range.end_column - range.column, 0))
                            : line.size();
  return printable(
      line.substr(static_cast<size_t>(range.column) - 1, std::min(length, kMaxTokenBytes)));
}

std::string_view severity_name(Severity severity) {
  constexpr std::string_view kNames[] = {"note", "warning", "error"};
  return kNames[static_cast<size_t>(severity)];
}

}  // namespace gliss
