// One sentence on each built-in function, variable and constant, and names for the parameters.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace gliss::ide {

class BuiltinManual {
 public:
  // Reads the pages, which are kept as text so that they need no work at start-up.
  BuiltinManual();

  // Empty for a name that is no built-in's.
  std::string summary(std::string_view name) const;
  // Of a name in `layout(...)`. Empty for the rarer ones.
  std::string layout_summary(std::string_view name) const;
  // For an overload with `count` parameters. There may be fewer names than that.
  std::vector<std::string_view> parameter_names(std::string_view name, size_t count) const;

 private:
  struct Entry {
    // The name, or what stands on each side of its `*`.
    std::string_view prefix;
    std::string_view suffix;
    bool has_star = false;
    // "(y, x) (y_over_x)".
    std::string_view parameter_lists;
    std::string_view sentence;
  };

  void read_page(std::string_view page);
  // `name` is without its vendor's suffix.
  const Entry* find(std::string_view name) const;

  std::vector<Entry> entries_;
};

}  // namespace gliss::ide
