// Finds any of a few bytes in text, sixteen at a time where the processor can.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#if defined(__SSE2__)
#include <emmintrin.h>
#elif defined(__ARM_NEON) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#include <arm_neon.h>
#endif

namespace gliss {

// The first of Bytes from `at` on, or `end`. Reads nothing outside that range.
template <char... Bytes>
const char* find_any_of(const char* at, const char* end) {
  [[maybe_unused]] constexpr ptrdiff_t kBlock = 16;
#if defined(__SSE2__)
  for (; end - at >= kBlock; at += kBlock) {
    const __m128i block = _mm_loadu_si128(reinterpret_cast<const __m128i*>(at));
    const __m128i matches = (_mm_cmpeq_epi8(block, _mm_set1_epi8(Bytes)) | ...);
    if (const auto mask = static_cast<uint32_t>(_mm_movemask_epi8(matches)); mask != 0) {
      return at + std::countr_zero(mask);
    }
  }
#elif defined(__ARM_NEON) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
  for (; end - at >= kBlock; at += kBlock) {
    const uint8x16_t block = vld1q_u8(reinterpret_cast<const uint8_t*>(at));
    const uint8x16_t matches = (vceqq_u8(block, vdupq_n_u8(static_cast<uint8_t>(Bytes))) | ...);
    // Narrowing leaves four bits for each byte.
    const uint8x8_t nibbles = vshrn_n_u16(vreinterpretq_u16_u8(matches), 4);
    if (const uint64_t mask = vget_lane_u64(vreinterpret_u64_u8(nibbles), 0); mask != 0) {
      return at + std::countr_zero(mask) / 4;
    }
  }
#endif
  while (at != end && ((*at != Bytes) && ...)) {
    ++at;
  }
  return at;
}

}  // namespace gliss
