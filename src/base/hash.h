#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <type_traits>

namespace gliss {

constexpr uint64_t hash_step(uint64_t state, uint64_t word) {
  const uint64_t mixed = (state ^ word) * 0x9E3779B97F4A7C15;
  return mixed ^ (mixed >> 32);
}

namespace detail {

// Reads a little-endian word. Tables hashed at build time must agree with names hashed at run time.
template <typename Word>
constexpr uint64_t load_word(const char* bytes) {
  Word word = 0;
  if (std::is_constant_evaluated() || std::endian::native != std::endian::little) {
    for (size_t index = 0; index < sizeof(Word); ++index) {
      word |= static_cast<Word>(static_cast<unsigned char>(bytes[index])) << (8 * index);
    }
  } else {
    std::memcpy(&word, bytes, sizeof(Word));
  }
  return word;
}

}  // namespace detail

// The last eight bytes. With its size, this tells a shorter text from every other.
constexpr uint64_t tail_of(std::string_view text) {
  const char* bytes = text.data();
  const size_t size = text.size();
  if (size >= 8) {
    return detail::load_word<uint64_t>(bytes + size - 8);
  }
  if (size >= 4) {
    return detail::load_word<uint32_t>(bytes) << 32 | detail::load_word<uint32_t>(bytes + size - 4);
  }
  return size == 0 ? 0
                   : detail::load_word<uint8_t>(bytes) << 24 |
                         detail::load_word<uint8_t>(bytes + size / 2) << 16 |
                         detail::load_word<uint8_t>(bytes + size - 1) << 8;
}

constexpr uint32_t hash_text(std::string_view text, uint64_t tail) {
  uint64_t state = text.size();
  for (size_t at = 0; at + 8 < text.size(); at += 8) {
    state = hash_step(state, detail::load_word<uint64_t>(text.data() + at));
  }
  // One step leaves the last two bytes, where names differ most, out of the low bits.
  return static_cast<uint32_t>(hash_step(hash_step(state, tail), 0));
}

constexpr uint32_t hash_text(std::string_view text) { return hash_text(text, tail_of(text)); }

}  // namespace gliss
