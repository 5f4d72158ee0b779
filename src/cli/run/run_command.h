// Runs a command that has jobs: once, only as far as they are out of date, or after each edit.
#pragma once

#include <span>
#include <string_view>

#include "cli/file_includer.h"

namespace gliss::cli {

// `program` is "gliss" or "glslc". `files` has what has been read of `words` so far. Prints any
// error, and returns the exit status.
int run_command(std::string_view program, std::span<const std::string_view> words,
                FileCache& files);

}  // namespace gliss::cli
