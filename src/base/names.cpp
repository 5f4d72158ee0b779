#include "base/names.h"

#include <algorithm>

namespace gliss {
namespace {

constexpr size_t kInitialSlots = 1024;
constexpr size_t kCopyChunkBytes = 2048;

// Most names are too short to repay a call of memcmp.
bool has_bytes(const Spelling& known, std::string_view text) {
  const size_t size = text.size();
  if (known.size != size) {
    return false;
  }
  const auto same_at = [&]<typename Word>(Word, size_t at) {
    return detail::load_word<Word>(known.bytes + at) == detail::load_word<Word>(text.data() + at);
  };
  if (size >= 8) {
    size_t at = 0;
    while (at + 8 < size && same_at(uint64_t{}, at)) {
      at += 8;
    }
    return at + 8 >= size && same_at(uint64_t{}, size - 8);
  }
  if (size >= 4) {
    return same_at(uint32_t{}, 0) && same_at(uint32_t{}, size - 4);
  }
  return size == 0 ||
         (same_at(uint8_t{}, 0) && same_at(uint8_t{}, size / 2) && same_at(uint8_t{}, size - 1));
}

}  // namespace

Names::Names() : slots_(kInitialSlots) { spellings_.reserve(kInitialSlots / 2); }

Name Names::intern(std::string_view text) {
  const uint32_t hash = hash_text(text);
  const size_t slot = slot_of(text, hash);
  return slots_[slot] || text.empty() ? slots_[slot] : add(copy(text), hash, slot);
}

Name Names::intern_in_place(std::string_view text) {
  const uint32_t hash = hash_text(text);
  const size_t slot = slot_of(text, hash);
  return slots_[slot] || text.empty() ? slots_[slot] : add(text, hash, slot);
}

Name Names::find(std::string_view text) const { return slots_[slot_of(text, hash_text(text))]; }

[[gnu::always_inline]] inline size_t Names::slot_of(std::string_view text, uint32_t hash) const {
  const size_t mask = slots_.size() - 1;
  size_t slot = hash & mask;
  while (slots_[slot] &&
         (spellings_[slots_[slot]].hash != hash || !has_bytes(spellings_[slots_[slot]], text))) {
    slot = (slot + 1) & mask;
  }
  return slot;
}

[[gnu::noinline]] Name Names::add(std::string_view text, uint32_t hash, size_t slot) {
  const Name name = spellings_.add({text.data(), static_cast<uint32_t>(text.size()), hash});
  slots_[slot] = name;
  if (spellings_.bound() > slots_.size() / 2) {
    slots_.assign(slots_.size() * 4, Name{});
    for (const Name known : spellings_.ids()) {
      slots_[slot_of((*this)[known], spellings_[known].hash)] = known;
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
