// Side tables by value that cost nothing to clear. Passes run once for each function, and a table
// as large as the module, made afresh each time, would be quadratic in the number of functions.
#pragma once

#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "ir/instruction.h"

namespace gliss::passes {

using ir::Op;
using ir::Value;

// Lends storage to ValueMaps, and must outlive them.
class Scratch {
 private:
  template <typename T>
  friend class ValueMap;

  struct Slot {
    uint32_t generation = 0;
    uint32_t bits = 0;
  };
  struct Table {
    std::vector<Slot> slots;
    uint32_t generation = 0;
    bool is_lent = false;
  };

  size_t lend() {
    size_t index = 0;
    while (index < tables_.size() && tables_[index].is_lent) {
      ++index;
    }
    if (index == tables_.size()) {
      tables_.emplace_back();
    }
    tables_[index].is_lent = true;
    return index;
  }

  std::vector<Table> tables_;
};

// Gives every value a T of four bytes, which is zero until it is set.
template <typename T>
class ValueMap {
 public:
  explicit ValueMap(Scratch& scratch) : scratch_(scratch), home_(scratch.lend()) {
    slots_ = std::move(scratch.tables_[home_].slots);
    generation_ = scratch.tables_[home_].generation + 1;
  }
  ~ValueMap() { scratch_.tables_[home_] = {std::move(slots_), generation_, false}; }
  ValueMap(const ValueMap&) = delete;
  ValueMap& operator=(const ValueMap&) = delete;

  T operator[](Value key) const {
    const bool is_set = key.index < slots_.size() && slots_[key.index].generation == generation_;
    return is_set ? std::bit_cast<T>(slots_[key.index].bits) : T{};
  }

  void set(Value key, T item) {
    if (key.index >= slots_.size()) [[unlikely]] {
      slots_.resize(key.index + key.index / 2 + kLeastGrowth);
    }
    slots_[key.index] = {generation_, std::bit_cast<uint32_t>(item)};
  }

  void clear() { ++generation_; }

 private:
  static constexpr uint32_t kLeastGrowth = 256;

  Scratch& scratch_;
  size_t home_;
  std::vector<Scratch::Slot> slots_;
  uint32_t generation_;
};

class ValueSet {
 public:
  explicit ValueSet(Scratch& scratch) : members_(scratch) {}

  bool has(Value value) const { return members_[value] != 0; }
  // Returns whether the value is new.
  bool add(Value value) {
    if (has(value)) {
      return false;
    }
    members_.set(value, 1);
    return true;
  }
  void clear() { members_.clear(); }

 private:
  ValueMap<uint32_t> members_;
};

// Gives every value a list.
template <typename T>
class ValueLists {
 public:
  explicit ValueLists(Scratch& scratch) : heads_(scratch) {}

  void add(Value key, T item) {
    links_.push_back({item, heads_[key]});
    heads_.set(key, static_cast<uint32_t>(links_.size()));
  }

  // Visits the latest item first. `visit` may add to any list.
  template <typename Visit>
  void for_each(Value key, Visit visit) const {
    for (uint32_t number = heads_[key]; number != 0;) {
      const Link link = links_[number - 1];
      visit(link.item);
      number = link.next;
    }
  }

  bool is_empty(Value key) const { return heads_[key] == 0; }
  T latest(Value key) const { return links_[heads_[key] - 1].item; }

 private:
  // Links are numbered from 1.
  struct Link {
    T item;
    uint32_t next;
  };

  ValueMap<uint32_t> heads_;
  std::vector<Link> links_;
};

}  // namespace gliss::passes
