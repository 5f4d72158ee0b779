// All that the library asks of a compiler, a processor or a C library beyond standard C++. What the
// command asks of the operating system is in cli/system.
#pragma once

#include <bit>
#include <cstdint>
#include <cstdlib>

// For the paths that run for each token or node: the rare case is kept out of line, so that the
// common one is small enough to inline.
#if defined(__GNUC__) || defined(__clang__)
#define GLISS_NOINLINE [[gnu::noinline]]
#define GLISS_ALWAYS_INLINE [[gnu::always_inline]] inline
#define GLISS_COLD [[gnu::cold]]
#elif defined(_MSC_VER)
#define GLISS_NOINLINE __declspec(noinline)
#define GLISS_ALWAYS_INLINE __forceinline
#define GLISS_COLD
#else
#define GLISS_NOINLINE
#define GLISS_ALWAYS_INLINE inline
#define GLISS_COLD
#endif

// Where this is set, a ByteBlock is sixteen signed bytes that the ordinary operators work on at
// once. MSVC has no such operators, so it scans byte by byte.
#if defined(__GNUC__) && defined(__SSE2__)
#include <emmintrin.h>
#define GLISS_HAS_BYTE_BLOCKS 1
#elif defined(__GNUC__) && defined(__ARM_NEON) && !defined(__ARM_BIG_ENDIAN)
#include <arm_neon.h>
#define GLISS_HAS_BYTE_BLOCKS 1
#endif

#ifdef GLISS_HAS_BYTE_BLOCKS
namespace gliss {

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

}  // namespace gliss
#endif

namespace gliss {

// For a host that is about to compile many shaders. glibc hands free memory back to the system once
// there is 128 KB of it, so each large compile would fault its pages in again. Freeing one big
// block makes it keep twice that much (mallopt(3)), unless the host has set limits of its own.
inline void keep_heap_between_compiles() {
#ifdef __GLIBC__
  constexpr size_t kBlockBytes = 16 << 20;
  void* volatile block = std::malloc(kBlockBytes);
  std::free(block);
#endif
}

}  // namespace gliss
