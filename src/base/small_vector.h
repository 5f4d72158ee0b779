#pragma once

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <memory>
#include <span>
#include <type_traits>

#include "base/platform.h"

namespace gliss {

// A vector of plain records that allocates only when it outgrows InlineCount.
template <typename T, size_t InlineCount = 8>
class SmallVector {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  using value_type = T;

  // Not defaulted: that would zero the inline items.
  SmallVector() {}
  SmallVector(std::initializer_list<T> items) { append(items); }
  explicit SmallVector(std::span<const T> items) { append(items); }
  SmallVector(size_t count, T item) { resize(count, item); }
  SmallVector(const SmallVector& other) { append(other); }
  SmallVector& operator=(const SmallVector& other) {
    if (this != &other) {
      clear();
      append(other);
    }
    return *this;
  }

  void push_back(T item) {
    reserve(size_ + 1);
    std::construct_at(data_ + size_++, item);
  }
  // `items` must not point into this vector.
  void append(std::span<const T> items) {
    reserve(size_ + items.size());
    for (const T& item : items) {
      std::construct_at(data_ + size_++, item);
    }
  }
  void resize(size_t count, T item = T{}) {
    reserve(count);
    std::uninitialized_fill(data_ + std::min(size_, count), data_ + count, item);
    size_ = count;
  }
  void pop_back() { --size_; }
  void clear() { size_ = 0; }

  T* data() { return data_; }
  const T* data() const { return data_; }
  size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T& operator[](size_t index) { return data_[index]; }
  const T& operator[](size_t index) const { return data_[index]; }
  T& back() { return data_[size_ - 1]; }
  const T& back() const { return data_[size_ - 1]; }
  T* begin() { return data_; }
  T* end() { return data_ + size_; }
  const T* begin() const { return data_; }
  const T* end() const { return data_ + size_; }

 private:
  void reserve(size_t count) {
    if (count > capacity_) [[unlikely]] {
      grow(count);
    }
  }

  GLISS_NOINLINE void grow(size_t count) {
    capacity_ = std::max(count, 2 * capacity_);
    auto larger = std::make_unique<T[]>(capacity_);
    std::copy_n(data_, size_, larger.get());
    spilled_ = std::move(larger);
    data_ = spilled_.get();
  }

  // A union leaves its member uninitialised.
  union {
    T inline_items[InlineCount];
  };
  T* data_ = inline_items;
  size_t size_ = 0;
  size_t capacity_ = InlineCount;
  std::unique_ptr<T[]> spilled_;
};

}  // namespace gliss
