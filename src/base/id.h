// Typed 32-bit indices, and the vectors that they index.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace gliss {

// Names one T in an Arena<T>. Index 0 is no item, so a default Id is false.
template <typename T>
struct Id {
  uint32_t index = 0;

  constexpr explicit operator bool() const { return index != 0; }
  friend constexpr bool operator==(Id, Id) = default;
};

template <typename T>
class Arena {
 public:
  class Ids;

  // Nearly every arena gets a few items, and would otherwise move for each of the first.
  Arena() {
    items_.reserve(kFirstBytes / sizeof(T));
    items_.emplace_back();
  }

  Id<T> add(T item) {
    items_.push_back(std::move(item));
    return {static_cast<uint32_t>(items_.size() - 1)};
  }

  // The reference lasts until the next add(); keep the Id instead.
  // The null Id gives a default T, which must not be written.
  T& operator[](Id<T> id) {
    assert(id.index < items_.size());
    return items_[id.index];
  }
  const T& operator[](Id<T> id) const {
    assert(id.index < items_.size());
    return items_[id.index];
  }

  // One more than the largest index: the size of a side table.
  uint32_t bound() const { return static_cast<uint32_t>(items_.size()); }
  void reserve(size_t count) { items_.reserve(count + 1); }

  // The ids that exist now, oldest first. Adding items while iterating is safe.
  Ids ids() const { return Ids(bound()); }

  class Ids {
   public:
    struct Iterator {
      uint32_t index;
      Id<T> operator*() const { return {index}; }
      void operator++() { ++index; }
      friend bool operator==(Iterator, Iterator) = default;
    };
    explicit Ids(uint32_t bound) : bound_(bound) {}
    Iterator begin() const { return {1}; }
    Iterator end() const { return {bound_}; }

   private:
    uint32_t bound_;
  };

 private:
  static constexpr size_t kFirstBytes = 512;

  std::vector<T> items_;
};

// Names a run of items in a Pool<T>.
template <typename T>
struct Slice {
  uint32_t first = 0;
  uint32_t size = 0;

  constexpr bool empty() const { return size == 0; }
};

// Holds many short lists in one allocation.
template <typename T>
class Pool {
 public:
  // `items` must not point into this pool.
  Slice<T> add(std::span<const T> items) {
    const Slice<T> slice{static_cast<uint32_t>(items_.size()), static_cast<uint32_t>(items.size())};
    // Most lists have one or two items, for which this is much quicker than insert().
    for (const T& item : items) {
      items_.push_back(item);
    }
    return slice;
  }

  // The span lasts until the next add().
  std::span<T> operator[](Slice<T> slice) { return {items_.data() + slice.first, slice.size}; }
  std::span<const T> operator[](Slice<T> slice) const {
    return {items_.data() + slice.first, slice.size};
  }

  size_t size() const { return items_.size(); }
  void reserve(size_t count) { items_.reserve(count); }

 private:
  std::vector<T> items_;
};

// A side table that gives every Id<Key> a Value, default until it is set.
template <typename Key, typename Value>
class IdMap {
 public:
  // The reference lasts until the next call with a larger id.
  Value& operator[](Id<Key> id) {
    if (id.index >= values_.size()) [[unlikely]] {
      values_.resize(id.index + id.index / 2 + 64);
    }
    return values_[id.index];
  }

  Value get(Id<Key> id) const { return id.index < values_.size() ? values_[id.index] : Value{}; }
  // Whether no id has been given a value.
  bool empty() const { return values_.empty(); }
  void clear() { values_.clear(); }

 private:
  std::vector<Value> values_;
};

}  // namespace gliss
