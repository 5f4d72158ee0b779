#include "base/printable.h"

#include <algorithm>

#include "base/utf8.h"

namespace gliss {
namespace {

constexpr size_t kMaxTokenBytes = 64;

struct WidthRange {
  char32_t first;
  char32_t last;
  int columns;
};

// Combining marks and the main East Asian wide blocks. Anything else takes one column.
constexpr WidthRange kWidths[] = {
    {0x0300, 0x036F, 0}, {0x1100, 0x115F, 2}, {0x200B, 0x200D, 0},   {0x2E80, 0xA4CF, 2},
    {0xAC00, 0xD7A3, 2}, {0xF900, 0xFAFF, 2}, {0xFE00, 0xFE0F, 0},   {0xFE30, 0xFE6F, 2},
    {0xFF00, 0xFF60, 2}, {0xFFE0, 0xFFE6, 2}, {0x1F300, 0x1FAFF, 2}, {0x20000, 0x3FFFD, 2},
};

}  // namespace

int take_character(std::string_view& text, std::string& out) {
  char32_t code = 0;
  const size_t length = decode_utf8(text, code);
  const bool is_control = (code < 0x20 && code != '\t') || (code >= 0x7F && code < 0xA0);
  if (length == 0 || is_control) {
    out += "\xEF\xBF\xBD";
    text.remove_prefix(std::max<size_t>(length, 1));
    return 1;
  }
  out += text.substr(0, length);
  text.remove_prefix(length);
  for (const WidthRange& range : kWidths) {
    if (code >= range.first && code <= range.last) {
      return range.columns;
    }
  }
  return 1;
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
