#include "driver/printable.h"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace gliss::driver {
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

// The length of the well-formed sequence that starts `text`, or 0.
size_t decode(std::string_view text, char32_t& code) {
  constexpr char32_t kLowestOfLength[] = {0, 0, 0x80, 0x800, 0x10000};
  const auto lead = static_cast<uint8_t>(text.front());
  const auto length = static_cast<size_t>(std::countl_one(lead));
  code = lead & (0x7FU >> length);
  if (length == 0) {
    return 1;
  }
  if (length == 1 || length > 4 || length > text.size()) {
    return 0;
  }
  for (const char byte : text.substr(1, length - 1)) {
    if ((byte & 0xC0) != 0x80) {
      return 0;
    }
    code = code << 6 | (byte & 0x3F);
  }
  const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
  return code < kLowestOfLength[length] || code > 0x10FFFF || is_surrogate ? 0 : length;
}

}  // namespace

int take_character(std::string_view& text, std::string& out) {
  char32_t code = 0;
  const size_t length = decode(text, code);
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

}  // namespace gliss::driver
