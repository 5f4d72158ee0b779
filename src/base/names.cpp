#include "base/names.h"

#include <algorithm>

#include "base/platform.h"

namespace gliss {
namespace {

constexpr size_t kInitialSlots = 2048;
constexpr size_t kSlotsPerName = 2;
constexpr size_t kCopyChunkBytes = 2048;

GLISS_ALWAYS_INLINE Spelling spelling_of(std::string_view text) {
  const uint64_t tail = tail_of(text);
  return {text.data(), static_cast<uint32_t>(text.size()), hash_text(text, tail), tail};
}

// Most names are no longer than their tail, and the rest too short to repay a call of memcmp.
bool are_equal(const Spelling& left, const Spelling& right) {
  if (left.tail != right.tail || left.size != right.size) {
    return false;
  }
  for (size_t at = 0; at + 8 < left.size; at += 8) {
    if (detail::load_word<uint64_t>(left.bytes + at) !=
        detail::load_word<uint64_t>(right.bytes + at)) {
      return false;
    }
  }
  return true;
}

}  // namespace

Names::Names() : slots_(kInitialSlots) { spellings_.reserve(kInitialSlots / kSlotsPerName); }

Name Names::intern(std::string_view text) {
  const size_t slot = slot_of(spelling_of(text));
  return slots_[slot] != 0 || text.empty() ? name_in(slot) : add(copy(text), slot);
}

Name Names::intern_in_place(std::string_view text) {
  const size_t slot = slot_of(spelling_of(text));
  return slots_[slot] != 0 || text.empty() ? name_in(slot) : add(text, slot);
}

Name Names::find(std::string_view text) const { return name_in(slot_of(spelling_of(text))); }

GLISS_ALWAYS_INLINE size_t Names::slot_of(const Spelling& spelling) const {
  const uint32_t mask = slot_mask();
  for (size_t slot = spelling.hash & mask;; slot = (slot + 1) & mask) {
    const bool hash_agrees = (slots_[slot] ^ spelling.hash) <= mask;
    if ((hash_agrees && are_equal(spellings_[name_in(slot)], spelling)) || slots_[slot] == 0) {
      return slot;
    }
  }
}

void Names::fill(size_t slot, Name name) {
  slots_[slot] = (hash(name) & ~slot_mask()) | name.index;
}

GLISS_NOINLINE Name Names::add(std::string_view text, size_t slot) {
  const Name name = spellings_.add(spelling_of(text));
  fill(slot, name);
  if (spellings_.bound() > slots_.size() / kSlotsPerName) {
    slots_.assign(slots_.size() * 4, 0);
    for (const Name known : spellings_.ids()) {
      fill(slot_of(spellings_[known]), known);
    }
  }
  return name;
}

std::string_view Names::copy(std::string_view text) {
  // A chunk never grows past its first capacity, so views into it stay valid.
  if (copies_.empty() || copies_.back().capacity() - copies_.back().size() < text.size()) {
    copies_.emplace_back().reserve(std::max(kCopyChunkBytes, text.size()));
  }
  std::vector<char>& chunk = copies_.back();
  chunk.insert(chunk.end(), text.begin(), text.end());
  return {chunk.data() + chunk.size() - text.size(), text.size()};
}

}  // namespace gliss
