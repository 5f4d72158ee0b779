// Read-only tables that are packed and indexed at build time.
//
// Rows hold their text inline and no pointers, so a table needs neither a constructor nor a
// relocation, and costs nothing until one of its pages is touched.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "base/hash.h"

namespace gliss {

template <size_t Capacity>
class InlineText {
  static_assert(Capacity <= UINT8_MAX);

 public:
  constexpr InlineText() = default;

  template <size_t Size>
  constexpr InlineText(const char (&text)[Size]) : size_(Size - 1) {
    static_assert(Size - 1 <= Capacity, "the text does not fit in this column");
    for (size_t index = 0; index + 1 < Size; ++index) {
      bytes_[index] = text[index];
    }
  }

  constexpr std::string_view view() const { return {bytes_.data(), size_}; }

 private:
  std::array<char, Capacity> bytes_{};
  uint8_t size_ = 0;
};

// Finds rows by their `name` column. Rows that share a name must be adjacent.
//
//   constexpr Row kRows[] = {...};
//   constexpr NameIndex kIndex(kRows);
//   kIndex.find(kRows, text, hash)
template <size_t RowCount>
class NameIndex {
 public:
  template <typename Row>
  constexpr explicit NameIndex(const Row (&rows)[RowCount]) {
    for (size_t row = 0; row < RowCount; ++row) {
      const std::string_view name = rows[row].name.view();
      if (row > 0 && name == rows[row - 1].name.view()) {
        continue;
      }
      const uint32_t hash = hash_text(name);
      size_t slot = hash % kSlotCount;
      for (; slots_[slot].row_plus_one != 0; slot = (slot + 1) % kSlotCount) {
        if (rows[slots_[slot].row_plus_one - 1].name.view() == name) {
          throw "rows that share a name must be adjacent";
        }
      }
      slots_[slot] = {static_cast<uint16_t>(row + 1), tag_of(hash)};
    }
  }

  // `hash` is hash_text(name).
  template <typename Row>
  constexpr std::span<const Row> find(const Row (&rows)[RowCount], std::string_view name,
                                      uint32_t hash) const {
    for (size_t slot = hash % kSlotCount; slots_[slot].row_plus_one != 0;
         slot = (slot + 1) % kSlotCount) {
      const size_t first = slots_[slot].row_plus_one - 1U;
      if (slots_[slot].tag == tag_of(hash) && rows[first].name.view() == name) {
        size_t end = first + 1;
        while (end < RowCount && rows[end].name.view() == name) {
          ++end;
        }
        return {rows + first, end - first};
      }
    }
    return {};
  }

 private:
  static constexpr size_t kSlotCount = std::bit_ceil(RowCount + RowCount / 2 + 1);

  // The tag spares a miss from touching the rows' pages.
  struct Slot {
    uint16_t row_plus_one = 0;
    uint16_t tag = 0;
  };

  static constexpr uint16_t tag_of(uint32_t hash) { return static_cast<uint16_t>(hash >> 16); }

  std::array<Slot, kSlotCount> slots_{};
};

}  // namespace gliss
