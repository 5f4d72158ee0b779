// What the fuzzers that compile source text have in common.
#pragma once

#include <cstdint>
#include <string_view>

namespace gliss::test {

// The enumerator that a letter stands for, counting from 'a'.
template <class Enum>
Enum choice(char letter, Enum last) {
  return static_cast<Enum>(static_cast<uint8_t>(letter - 'a') % (static_cast<int>(last) + 1));
}

// GL_EXT_spirv_intrinsics lets a shader spell any instruction, valid or not. The other extension
// needs a device feature that the validator takes to be missing.
inline bool escapes_validation(std::string_view text) {
  return text.find("spirv_") != std::string_view::npos ||
         text.find("texture_offset_non_const") != std::string_view::npos;
}

}  // namespace gliss::test
