// Containers whose items never move, so that a reference to an instruction or a span of operands
// stays good while the module grows.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <type_traits>
#include <vector>

#include "base/id.h"

namespace gliss::ir {

// Room for plain records, left uninitialised so that pages never used are never touched.
template <typename T>
class Chunk {
  static_assert(std::is_trivially_destructible_v<T>);

 public:
  explicit Chunk(size_t count) : items_(static_cast<T*>(::operator new(count * sizeof(T)))) {}
  T* get() const { return items_.get(); }

 private:
  struct Release {
    void operator()(T* items) const { ::operator delete(items); }
  };
  std::unique_ptr<T, Release> items_;
};

// Hands out runs of uninitialised items, which all last until the pool goes.
template <typename T>
class StablePool {
 public:
  explicit StablePool(size_t first_count) : next_count_(first_count) {}

  T* allocate(size_t count) {
    if (count > room_) [[unlikely]] {
      room_ = std::max(count, next_count_);
      next_count_ *= 2;
      free_ = chunks_.emplace_back(room_).get();
    }
    T* const run = free_;
    free_ += count;
    room_ -= count;
    return run;
  }

 private:
  std::vector<Chunk<T>> chunks_;
  size_t next_count_;
  T* free_ = nullptr;
  size_t room_ = 0;
};

// Like Arena<T>, but add() invalidates no reference.
template <typename T>
class StableArena {
 public:
  StableArena() { add(); }

  Id<T> add() {
    if (bound_ % kChunkSize == 0) [[unlikely]] {
      chunks_.push_back(pool_.allocate(kChunkSize));
    }
    new (chunks_.back() + bound_ % kChunkSize) T();
    return {bound_++};
  }

  T& operator[](Id<T> id) { return *address(id); }
  const T& operator[](Id<T> id) const { return *address(id); }
  uint32_t bound() const { return bound_; }

 private:
  static constexpr uint32_t kChunkSize = 256;

  T* address(Id<T> id) const {
    assert(id.index < bound_);
    return chunks_[id.index / kChunkSize] + id.index % kChunkSize;
  }

  StablePool<T> pool_{kChunkSize};
  std::vector<T*> chunks_;
  uint32_t bound_ = 0;
};

}  // namespace gliss::ir
