// Interns spellings, so that a name is hashed once and compared as an integer afterwards.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "base/hash.h"
#include "base/id.h"

namespace gliss {

struct Spelling {
  const char* bytes = "";
  uint32_t size = 0;
  uint32_t hash = 0;
  uint64_t tail = 0;
};

// The null Name spells the empty string.
using Name = Id<Spelling>;

template <typename Value>
using NameMap = IdMap<Spelling, Value>;

class Names {
 public:
  Names();

  // Copies `text` if it is new.
  Name intern(std::string_view text);
  // For text that outlives this table, such as source files and literals.
  Name intern_in_place(std::string_view text);
  // The null Name if `text` was never interned.
  Name find(std::string_view text) const;

  // The view lasts as long as this table.
  std::string_view operator[](Name name) const {
    return {spellings_[name].bytes, spellings_[name].size};
  }
  // Equal to hash_text() of the spelling.
  uint32_t hash(Name name) const { return spellings_[name].hash; }

  Arena<Spelling>::Ids ids() const { return spellings_.ids(); }

 private:
  uint32_t slot_mask() const { return static_cast<uint32_t>(slots_.size() - 1); }
  Name name_in(size_t slot) const { return {slots_[slot] & slot_mask()}; }
  size_t slot_of(const Spelling& spelling) const;
  void fill(size_t slot, Name name);
  Name add(std::string_view text, size_t slot);
  std::string_view copy(std::string_view text);

  Arena<Spelling> spellings_;
  // A name's index, under the bits of its hash that do not choose the slot. With them a search
  // passes other names without loading their spellings.
  std::vector<uint32_t> slots_;
  std::vector<std::vector<char>> copies_;
};

}  // namespace gliss
