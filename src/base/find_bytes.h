// Searches text for a class of bytes, sixteen at a time where the processor can.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#if defined(__SSE2__)
#include <emmintrin.h>
#define GLISS_HAS_BYTE_BLOCKS 1
#elif defined(__ARM_NEON) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#include <arm_neon.h>
#define GLISS_HAS_BYTE_BLOCKS 1
#endif

namespace gliss {

#ifdef GLISS_HAS_BYTE_BLOCKS
namespace detail {

using ByteBlock [[gnu::vector_size(16)]] = int8_t;

// The index of the first byte that is set, or 16.
inline int first_set_byte(ByteBlock matches) {
#if defined(__SSE2__)
  const int mask = _mm_movemask_epi8(reinterpret_cast<__m128i>(matches));
  return std::countr_zero(static_cast<uint32_t>(mask) | 1U << 16);
#else
  // Narrowing leaves four bits for each byte.
  const uint8x8_t nibbles = vshrn_n_u16(reinterpret_cast<uint16x8_t>(matches), 4);
  return std::countr_zero(vget_lane_u64(vreinterpret_u64_u8(nibbles), 0)) / 4;
#endif
}

}  // namespace detail
#endif

// The first byte from `at` on that `matches`, or `end`. Reads nothing outside that range. The
// predicate gets one signed byte or a vector of them, so it must join comparisons with & and |.
template <typename Predicate>
[[gnu::always_inline]] inline const char* find_byte(const char* at, const char* end,
                                                    Predicate matches) {
#ifdef GLISS_HAS_BYTE_BLOCKS
  constexpr int kBlockSize = sizeof(detail::ByteBlock);
  for (; end - at >= kBlockSize; at += kBlockSize) {
    detail::ByteBlock block;
    std::memcpy(&block, at, kBlockSize);
    const int index = detail::first_set_byte(reinterpret_cast<detail::ByteBlock>(matches(block)));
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
