// Stands in for src/cli/system/own_program.cpp, which under Node would name Node.

#include "cli/system/own_program.h"

#include <cstdlib>

namespace gliss::cli::system {

// src/command.ts sets it.
std::string own_program_path() { return std::getenv("GLISS_COMMAND_MODULE"); }

}  // namespace gliss::cli::system
