#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <initializer_list>
#include <span>
#include <type_traits>
#include <vector>

namespace gliss {

// A vector of plain records that allocates only when it outgrows InlineCount.
template <typename T, size_t InlineCount = 8>
class SmallVector {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  using value_type = T;

  SmallVector() = default;
  SmallVector(std::initializer_list<T> items) { append(items); }
  explicit SmallVector(std::span<const T> items) { append(items); }
  SmallVector(size_t count, T item) { resize(count, item); }

  void push_back(T item) {
    if (size_ == capacity()) [[unlikely]] {
      grow(size_ + 1);
    }
    data()[size_++] = item;
  }
  void append(std::span<const T> items) {
    for (const T& item : items) {
      push_back(item);
    }
  }
  void resize(size_t count, T item = T{}) {
    if (count > capacity()) {
      grow(count);
    }
    std::fill(data() + std::min(size_, count), data() + count, item);
    size_ = count;
  }
  void pop_back() { --size_; }
  void clear() { size_ = 0; }

  T* data() { return spilled_.empty() ? inline_.data() : spilled_.data(); }
  const T* data() const { return spilled_.empty() ? inline_.data() : spilled_.data(); }
  size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T& operator[](size_t index) { return data()[index]; }
  const T& operator[](size_t index) const { return data()[index]; }
  T& back() { return data()[size_ - 1]; }
  const T& back() const { return data()[size_ - 1]; }
  T* begin() { return data(); }
  T* end() { return data() + size_; }
  const T* begin() const { return data(); }
  const T* end() const { return data() + size_; }

 private:
  size_t capacity() const { return spilled_.empty() ? InlineCount : spilled_.size(); }

  void grow(size_t count) {
    const size_t new_capacity = std::max(count, 2 * capacity());
    if (spilled_.empty()) {
      spilled_.assign(inline_.begin(), inline_.end());
    }
    spilled_.resize(new_capacity);
  }

  std::array<T, InlineCount> inline_{};
  std::vector<T> spilled_;
  size_t size_ = 0;
};

}  // namespace gliss
