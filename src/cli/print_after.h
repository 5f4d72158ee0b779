// The flag --print-after=PASS, for debugging the compiler.
#pragma once

#include <string_view>

#include "gliss/options.h"

namespace gliss::cli {

// Prints the module as assembly text on the error stream, each time that the pass has run.
PassTrace print_after(std::string_view pass);

}  // namespace gliss::cli
