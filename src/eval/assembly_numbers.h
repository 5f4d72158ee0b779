// The numbers of assembly text.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace gliss::eval {

struct NumberType {
  enum class Kind : uint8_t { Unsigned, Signed, Float };

  Kind kind = Kind::Unsigned;
  uint32_t width = 32;
};

// The bits that a literal of this type has in a module: sign-extended if it is signed. Empty if the
// text is no such number. Integers may be hexadecimal, and floats too, as in -0x1.8p+128 for a NaN.
std::optional<uint64_t> read_assembly_number(std::string_view text, NumberType type);

}  // namespace gliss::eval
