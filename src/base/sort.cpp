#include "base/sort.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace gliss {

void Sortable::sort(size_t count) {
  size_t sorted = 1;
  while (sorted < count && !is_before(sorted, sorted - 1)) {
    ++sorted;
  }
  if (sorted >= count) {
    return;
  }
  // Where the item for each place is to be found.
  std::vector<size_t> sources(count);
  std::iota(sources.begin(), sources.end(), size_t{0});
  // Places break ties. With libstdc++ 12.2, Clang takes std::stable_sort for a deprecated call.
  std::ranges::sort(sources, [&](size_t left, size_t right) {
    return left < right ? !is_before(right, left) : is_before(left, right);
  });
  // Each cycle of the permutation is followed once.
  for (size_t first = 0; first < count; ++first) {
    size_t place = first;
    while (sources[place] != first) {
      exchange(place, sources[place]);
      place = std::exchange(sources[place], place);
    }
    sources[place] = place;
  }
}

}  // namespace gliss
