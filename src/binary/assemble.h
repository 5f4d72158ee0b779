// Turns assembly text, as spirv-dis and disassemble() print it, into SPIR-V words.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "base/diagnostics.h"
#include "gliss/target.h"

namespace gliss::binary {

// `start` is the location of the text's first byte. Checks only that each instruction fits the
// grammar. The first mistake abandons the compilation.
std::vector<uint32_t> assemble(std::string_view text, Location start, SpirvVersion version,
                               Diagnostics& diagnostics);

}  // namespace gliss::binary
