// Prints SPIR-V words as the assembly text that spirv-as reads.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "binary/read.h"

namespace gliss::binary {

struct Disassembly {
  // Empty if there is an error.
  std::string text;
  std::optional<ReadError> error;
};

// Needs only that the words divide into instructions, so it also prints modules that are invalid.
// Words that the grammar cannot explain appear within `OpUnknown`. Ids then keep their numbers, so
// that `spirv-as --preserve-numeric-ids` gives the same module back.
Disassembly disassemble(std::span<const uint32_t> words);

}  // namespace gliss::binary
