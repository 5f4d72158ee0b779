#pragma once

#include <string>

namespace gliss::cli::system {

// A path at which the running program's file can be read. Empty if the system does not say.
std::string own_program_path();

}  // namespace gliss::cli::system
