// Turns the IR into SPIR-V words.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "ir/module.h"

namespace gliss::binary {

struct WriteOptions {
  // Leaves out names, sources, lines and debug instructions.
  bool strip_debug_info = false;
};

struct Written {
  // Empty if there is an error.
  std::vector<uint32_t> words;
  // Says which of SPIR-V's limits the module passes, or which version it needs.
  std::string error;
};

// Writes the module's functions and globals and all that they refer to, with dense ids. Adds the
// capabilities and extensions that they need, the addressing model, and the variables that each
// entry point must list. It changes `module` only by interning what debug instructions need.
Written write(ir::Module& module, WriteOptions options = {});

// Turns the declared capabilities and extensions that write() would derive anyway into preferences,
// so that they go once nothing needs them. Call it on a module that was read, before optimising.
void release_derivable_requirements(ir::Module& module);

}  // namespace gliss::binary
