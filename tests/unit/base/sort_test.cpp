#include "base/sort.h"

#include <algorithm>
#include <functional>
#include <random>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

namespace gliss {
namespace {

TEST(Sort, AgreesWithTheStandardStableSort) {
  using Item = std::pair<unsigned, unsigned>;
  std::mt19937 random(1);
  for (unsigned round = 0; round < 300; ++round) {
    std::vector<Item> items(round % 60);
    for (unsigned index = 0; index < items.size(); ++index) {
      items[index] = {random() % 8, index};
    }
    std::vector<Item> expected = items;
    std::ranges::stable_sort(expected, std::greater(), &Item::first);
    sort_stably(items, std::greater(), &Item::first);
    ASSERT_EQ(items, expected);
  }
}

}  // namespace
}  // namespace gliss
