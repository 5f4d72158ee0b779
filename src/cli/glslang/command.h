// The command under the names glslang and glslangValidator.
#pragma once

#include "cli/file_includer.h"
#include "cli/flags.h"

namespace gliss::cli {

// Returns 0, 2 after a compile error or 3 after a link error. Throws CommandError.
int run_glslang(Arguments arguments, FileCache& files);

}  // namespace gliss::cli
