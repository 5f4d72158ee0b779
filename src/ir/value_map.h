// Side tables by value that cost nothing to clear. Passes run once for each function, and a table
// as large as the module, made afresh each time, would be quadratic in the number of functions.
#pragma once

#include <bit>
#include <cstdint>
#include <tuple>
#include <utility>
#include <vector>

#include "base/platform.h"
#include "ir/module.h"

namespace gliss::ir {

namespace detail {

// A slot counts as set only while it has its table's generation.
struct MapSlot {
  uint32_t generation = 0;
  uint32_t bits = 0;
};
// Small, so that the sets of a large function stay in the processor's caches.
struct SetSlot {
  uint16_t generation = 0;
};

template <typename Slot>
struct Table {
  std::vector<Slot> slots;
  decltype(Slot::generation) generation = 0;
};

template <typename Slot>
class LentTable;

}  // namespace detail

// Lends storage to ValueMaps and ValueSets, and must outlive them.
class Scratch {
 public:
  explicit Scratch(const Module& module) : module_(module) {}

 private:
  template <typename Slot>
  friend class detail::LentTable;

  const Module& module_;
  std::tuple<std::vector<detail::Table<detail::MapSlot>>,
             std::vector<detail::Table<detail::SetSlot>>>
      idle_;
  size_t table_count_ = 0;
};

namespace detail {

template <typename Slot>
class LentTable {
 public:
  explicit LentTable(Scratch& scratch)
      : module_(scratch.module_), idle_(std::get<std::vector<Table<Slot>>>(scratch.idle_)) {
    if (idle_.empty()) {
      // The destructor then has room to give the table back.
      idle_.reserve(std::bit_ceil(++scratch.table_count_));
    } else {
      table_ = std::move(idle_.back());
      idle_.pop_back();
    }
    clear();
  }
  ~LentTable() { idle_.push_back(std::move(table_)); }
  LentTable(const LentTable&) = delete;
  LentTable& operator=(const LentTable&) = delete;

  // Null if the key is not set.
  const Slot* find(Value key) const {
    const bool is_set =
        key.index < table_.slots.size() && table_.slots[key.index].generation == table_.generation;
    return is_set ? &table_.slots[key.index] : nullptr;
  }

  Slot& set(Value key) {
    if (key.index >= table_.slots.size()) [[unlikely]] {
      grow();
    }
    Slot& slot = table_.slots[key.index];
    slot.generation = table_.generation;
    return slot;
  }

  void clear() {
    if (++table_.generation == 0) {
      table_ = {.generation = 1};
    }
  }

 private:
  GLISS_NOINLINE void grow() {
    constexpr uint32_t kLeastSpare = 64;
    table_.slots.resize(module_.bound() + module_.bound() / 8 + kLeastSpare);
  }

  const Module& module_;
  std::vector<Table<Slot>>& idle_;
  Table<Slot> table_;
};

}  // namespace detail

// Gives every value a T of four bytes, which is zero until it is set.
template <typename T>
class ValueMap {
 public:
  explicit ValueMap(Scratch& scratch) : table_(scratch) {}

  T operator[](Value key) const {
    const detail::MapSlot* slot = table_.find(key);
    return slot != nullptr ? std::bit_cast<T>(slot->bits) : T{};
  }
  void set(Value key, T item) { table_.set(key).bits = std::bit_cast<uint32_t>(item); }
  void clear() { table_.clear(); }

 private:
  detail::LentTable<detail::MapSlot> table_;
};

class ValueSet {
 public:
  explicit ValueSet(Scratch& scratch) : table_(scratch) {}

  bool has(Value value) const { return table_.find(value) != nullptr; }
  // Returns whether the value is new.
  bool add(Value value) {
    if (has(value)) {
      return false;
    }
    table_.set(value);
    return true;
  }
  void clear() { table_.clear(); }

 private:
  detail::LentTable<detail::SetSlot> table_;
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

}  // namespace gliss::ir
