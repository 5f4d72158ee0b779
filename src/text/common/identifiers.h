// Turns any name, or none, into an identifier that is legal, not reserved and not yet taken.
//
//   "light.color" -> light_color     "blur(vf2;" -> blur     "input" -> input_     "i", "i" -> i,
//   i_1
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>

namespace gliss::text {

class Identifiers {
 public:
  // It must also hold for the names of the built-in functions and types that the printer may write,
  // so that nothing hides them. It may hold for every name with some prefix other than `x`.
  using IsReserved = bool (*)(std::string_view name);

  // Make one for the module, and one for the members of each struct.
  explicit Identifiers(IsReserved is_reserved) : is_reserved_(is_reserved) {}

  // `fallback` is for a wish with no letter or digit in it.
  std::string global(std::string_view wish, std::string_view fallback);
  // The same, but free again after end_function(). It hides no global that has been named so far.
  std::string local(std::string_view wish, std::string_view fallback);
  void end_function();

 private:
  // Each name that is taken, with the last number that was put after it to make another.
  using Taken = std::unordered_map<std::string, uint32_t>;

  std::string take(Taken& scope, std::string_view wish, std::string_view fallback);

  IsReserved is_reserved_;
  Taken globals_;
  Taken locals_;
};

}  // namespace gliss::text
