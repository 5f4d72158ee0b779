// Source text that is too long for one instruction.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "spirv/grammar.h"

namespace gliss::spirv {

// Takes the longest start of `text` that fits in an OpSource beside its other operands, and splits
// no UTF-8 sequence.
inline std::string_view take_text_piece(std::string_view& text) {
  constexpr size_t kMaxBytes = (kMaxInstructionWords - 5) * sizeof(uint32_t);
  size_t size = std::min(text.size(), kMaxBytes);
  while (size < text.size() && size > kMaxBytes - 3 && (text[size] & 0xC0) == 0x80) {
    --size;
  }
  const std::string_view piece = text.substr(0, size);
  text.remove_prefix(size);
  return piece;
}

}  // namespace gliss::spirv
