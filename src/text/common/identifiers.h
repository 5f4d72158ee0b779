// Turns any name, or none, into an identifier that is legal, not reserved and not yet taken.
//
//   "light.color" -> light_color     "blur(vf2;" -> blur     "input" -> input_     "i", "i" -> i,
//   i_1
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/hash_slots.h"

namespace gliss::text {

// The wish in letters, digits and single underscores. Empty if it has no letter or digit.
std::string legal_spelling(std::string_view wish);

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
  // The names that are taken.
  class Scope {
   public:
    struct Entry {
      std::string name;
      // The last that was put after the name to make another.
      uint32_t last_number = 0;
    };

    bool has(std::string_view name, uint32_t hash) const;
    // Adds the name if it is new. The reference lasts until the next call.
    Entry& take(std::string_view name, uint32_t hash);

   private:
    struct Slot {
      // One more than the index of the entry.
      uint32_t value = 0;
      uint32_t hash = 0;
    };

    std::vector<Entry> entries_;
    HashSlots<Slot> slots_;
  };

  bool claim(Scope& scope, std::string_view name);
  std::string take(Scope& scope, std::string_view wish, std::string_view fallback);

  IsReserved is_reserved_;
  Scope globals_;
  Scope locals_;
};

}  // namespace gliss::text
