#include "cli/jobs/path_pattern.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace gliss::cli {
namespace {

// For the bytes of a name and the names of a path alike. Only the latest `any` ever needs to take
// more, so the time is at most the product of the two lengths.
template <typename Sequence, typename Item, typename Fits>
bool matches_sequence(const Sequence& pattern, const Sequence& items, Item any, const Fits& fits) {
  size_t in_pattern = 0;
  std::optional<size_t> after_any;
  size_t taken_by_any = 0;
  for (size_t in_items = 0; in_items < items.size();) {
    if (in_pattern < pattern.size() && pattern[in_pattern] == any) {
      after_any = ++in_pattern;
      taken_by_any = in_items;
    } else if (in_pattern < pattern.size() && fits(pattern[in_pattern], items[in_items])) {
      ++in_pattern;
      ++in_items;
    } else if (after_any) {
      in_pattern = *after_any;
      in_items = ++taken_by_any;
    } else {
      return false;
    }
  }
  while (in_pattern < pattern.size() && pattern[in_pattern] == any) {
    ++in_pattern;
  }
  return in_pattern == pattern.size();
}

bool matches_name(std::string_view pattern, std::string_view name) {
  return matches_sequence(pattern, name, '*',
                          [](char wanted, char byte) { return wanted == '?' || wanted == byte; });
}

std::vector<std::string_view> names_of(std::string_view path) {
  std::vector<std::string_view> names;
  while (!path.empty()) {
    const std::string_view name = path.substr(0, path.find('/'));
    if (!name.empty() && name != ".") {
      names.push_back(name);
    }
    path.remove_prefix(std::min(name.size() + 1, path.size()));
  }
  return names;
}

}  // namespace

bool matches_path(std::string_view pattern, std::string_view path) {
  constexpr std::string_view kAnyNames = "**";
  std::vector<std::string_view> wanted = names_of(pattern);
  if (pattern.find('/') == std::string_view::npos) {
    wanted.insert(wanted.begin(), kAnyNames);
  }
  wanted.push_back(kAnyNames);
  return matches_sequence(wanted, names_of(path), kAnyNames, matches_name);
}

}  // namespace gliss::cli
