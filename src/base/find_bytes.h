// Searches text for a class of bytes, sixteen at a time where the processor can.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "base/platform.h"

namespace gliss {

// The first byte from `at` on that `matches`, or `end`. Reads nothing outside that range. The
// predicate gets one signed byte or a vector of them, so it must join comparisons with & and |.
template <typename Predicate>
GLISS_ALWAYS_INLINE const char* find_byte(const char* at, const char* end, Predicate matches) {
#ifdef GLISS_HAS_BYTE_BLOCKS
  constexpr int kBlockSize = sizeof(ByteBlock);
  for (; end - at >= kBlockSize; at += kBlockSize) {
    ByteBlock block;
    std::memcpy(&block, at, kBlockSize);
    const int index = first_set_byte(reinterpret_cast<ByteBlock>(matches(block)));
    if (index != kBlockSize) {
      return at + index;
    }
  }
#endif
  while (at != end && !matches(static_cast<int8_t>(*at))) {
    ++at;
  }
  return at;
}

template <char... Bytes>
const char* find_any_of(const char* at, const char* end) {
  return find_byte(at, end, [](auto byte) { return ((byte == int8_t{Bytes}) | ...); });
}

}  // namespace gliss
