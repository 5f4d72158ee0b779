#include "glsl/check/suggestions.h"

#include <algorithm>
#include <array>

#include "base/format.h"

namespace gliss::glsl {
namespace {

constexpr size_t kLongestCompared = 64;
// A letter in the wrong case costs 1, and any other edit this much.
constexpr size_t kEditCost = 2;

size_t replacement_cost(char from, char to) {
  constexpr char kCaseBit = 0x20;
  if (from == to) {
    return 0;
  }
  return (from | kCaseBit) == (to | kCaseBit) ? 1 : kEditCost;
}

// Levenshtein's distance, with a swap of neighbours as one edit.
size_t edit_distance(std::string_view from, std::string_view to) {
  std::array<size_t, kLongestCompared + 1> before{};
  std::array<size_t, kLongestCompared + 1> previous{};
  std::array<size_t, kLongestCompared + 1> current{};
  for (size_t column = 0; column <= to.size(); ++column) {
    current[column] = column * kEditCost;
  }
  for (size_t row = 1; row <= from.size(); ++row) {
    before = previous;
    previous = current;
    current[0] = row * kEditCost;
    for (size_t column = 1; column <= to.size(); ++column) {
      current[column] =
          std::min({previous[column] + kEditCost, current[column - 1] + kEditCost,
                    previous[column - 1] + replacement_cost(from[row - 1], to[column - 1])});
      if (row > 1 && column > 1 && from[row - 1] == to[column - 2] &&
          from[row - 2] == to[column - 1]) {
        current[column] = std::min(current[column], before[column - 2] + kEditCost);
      }
    }
  }
  return current[to.size()];
}

}  // namespace

// A third of the letters may be wrong.
Suggestion::Suggestion(std::string_view misspelt)
    : misspelt_(misspelt),
      best_distance_(std::max<size_t>(misspelt.size() / 3 * kEditCost, 1) + 1) {}

void Suggestion::consider(std::string_view name) {
  const size_t longer = std::max(name.size(), misspelt_.size());
  const size_t shorter = std::min(name.size(), misspelt_.size());
  if (longer > kLongestCompared || (longer - shorter) * kEditCost >= best_distance_ ||
      name == misspelt_) {
    return;
  }
  const size_t distance = edit_distance(misspelt_, name);
  if (distance < best_distance_) {
    best_ = name;
    best_distance_ = distance;
  }
}

std::string Suggestion::text() const {
  return best_.empty() ? "" : format("; did you mean '{}'?", best_);
}

}  // namespace gliss::glsl
