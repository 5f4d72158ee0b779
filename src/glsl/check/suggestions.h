// "Did you mean": the known name that is nearest to a misspelt one.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace gliss::glsl {

class Suggestion {
 public:
  explicit Suggestion(std::string_view misspelt);

  void consider(std::string_view name);

  // "; did you mean 'name'?", or nothing if no name came close.
  std::string text() const;
  // That name, or nothing.
  std::string_view name() const { return best_; }

 private:
  std::string_view misspelt_;
  std::string best_;
  size_t best_distance_;
};

}  // namespace gliss::glsl
