#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace gliss {

// The length of the well-formed sequence that starts `text`, which must not be empty, or 0.
inline size_t decode_utf8(std::string_view text, char32_t& code) {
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

}  // namespace gliss
