// A row of locations or bindings, and which of them are taken.
#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <map>

namespace gliss::passes {

struct NumberRange {
  uint64_t first = 0;
  uint64_t count = 0;

  uint64_t end() const { return first + count; }
  bool meets(NumberRange other) const { return first < other.end() && other.first < end(); }
};

class NumberSpace {
 public:
  // Adjacent ranges are merged, so that a search passes them in one step.
  void take(NumberRange range) {
    uint64_t first = range.first;
    uint64_t end = range.end();
    const auto next = ends_.upper_bound(end);
    while (next != ends_.begin() && std::prev(next)->second >= first) {
      first = std::min(first, std::prev(next)->first);
      end = std::max(end, std::prev(next)->second);
      ends_.erase(std::prev(next));
    }
    ends_[first] = end;
  }

  // One more than the highest number that is taken.
  uint64_t end() const { return ends_.empty() ? 0 : ends_.rbegin()->second; }

  // The first number from `wanted.first` on that has room for `wanted.count`.
  uint64_t find(NumberRange wanted) const {
    auto taken = ends_.upper_bound(wanted.first);
    if (taken != ends_.begin()) {
      --taken;
    }
    for (; taken != ends_.end() && taken->first < wanted.end(); ++taken) {
      wanted.first = std::max(wanted.first, taken->second);
    }
    return wanted.first;
  }

  bool is_free(NumberRange range) const { return find(range) == range.first; }

  uint64_t take_first_free(NumberRange wanted) {
    wanted.first = find(wanted);
    take(wanted);
    return wanted.first;
  }

 private:
  // By the first number of each range that is taken.
  std::map<uint64_t, uint64_t> ends_;
};

}  // namespace gliss::passes
