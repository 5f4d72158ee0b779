// An open-addressed set whose keys live elsewhere, such as instructions told apart by contents.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "base/platform.h"

namespace gliss {

// A Slot has a `hash`, and a `value` that is false while the slot is empty.
template <typename Slot>
class HashSlots {
 public:
  // The slot with this hash whose value `matches`, or else an empty one that the caller must fill.
  // The reference lasts until the next call.
  template <typename Predicate>
  Slot& find_or_claim(uint32_t hash, Predicate matches) {
    if (2 * count_ >= slots_.size()) [[unlikely]] {
      grow();
    }
    Slot& slot = slots_[probe(hash, matches)];
    if (!slot.value) {
      slot.hash = hash;
      ++count_;
    }
    return slot;
  }

  template <typename Predicate>
  bool has(uint32_t hash, Predicate matches) const {
    return count_ != 0 && slots_[probe(hash, matches)].value;
  }

 private:
  static constexpr size_t kFirstCount = 128;
  // From here on, empty slots cost more in cache misses than they save in moves.
  static constexpr size_t kLargeCount = 32768;

  template <typename Predicate>
  size_t probe(uint32_t hash, Predicate matches) const {
    const size_t mask = slots_.size() - 1;
    for (size_t index = hash & mask;; index = (index + 1) & mask) {
      const Slot& slot = slots_[index];
      if (!slot.value || (slot.hash == hash && matches(slot.value))) {
        return index;
      }
    }
  }

  GLISS_NOINLINE void grow() {
    const size_t factor = slots_.size() < kLargeCount ? 4 : 2;
    const size_t count = std::max(kFirstCount, factor * slots_.size());
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(count))) {
      if (slot.value) {
        slots_[probe(slot.hash, [](const auto& /*other*/) { return false; })] = slot;
      }
    }
  }

  std::vector<Slot> slots_;
  size_t count_ = 0;
};

}  // namespace gliss
