#pragma once

#include <string>
#include <vector>

#include "binary/word_stream.h"

namespace gliss::binary {

// By id, a distinct name that spirv-as accepts, from its OpName or from what the type or constant
// is. An id that has none gets the empty string.
std::vector<std::string> friendly_names(const WordStream& stream);

// A constant's number or an OpSwitch case value, as spirv-as reads it. `type` may be null.
std::string number_text(const RawInstruction* type, std::span<const uint32_t> words);

}  // namespace gliss::binary
