// A module as text.
#pragma once

#include <iostream>
#include <vector>

#include "../Include/gliss_export.h"

namespace spv {

// Writes spirv-dis's syntax, or else why the words are not a module.
GLISS_GLSLANG_API void Disassemble(std::ostream& out, const std::vector<unsigned int>& words);

}  // namespace spv
