// Sorts the compiler's short lists. It is stable, so that no output depends on the standard
// library. All lists share one std::sort: a copy for each would take 3 KB of the web's module.
#pragma once

#include <cstddef>
#include <functional>
#include <iterator>
#include <utility>

namespace gliss {

class Sortable {
 public:
  virtual bool is_before(size_t left, size_t right) const = 0;
  virtual void exchange(size_t left, size_t right) = 0;

  void sort(size_t count);

 protected:
  ~Sortable() = default;
};

// Takes what std::ranges::stable_sort does.
template <typename Items, typename Less = std::ranges::less, typename Key = std::identity>
void sort_stably(Items& items, Less less = {}, Key key = {}) {
  class List final : public Sortable {
   public:
    List(Items& list, Less& order, Key& projection)
        : items_(list), less_(order), key_(projection) {}

    bool is_before(size_t left, size_t right) const override {
      return less_(std::invoke(key_, items_[left]), std::invoke(key_, items_[right]));
    }
    void exchange(size_t left, size_t right) override { std::swap(items_[left], items_[right]); }

   private:
    Items& items_;
    Less& less_;
    Key& key_;
  };
  List(items, less, key).sort(std::size(items));
}

}  // namespace gliss
