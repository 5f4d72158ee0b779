// Diagnostics in glslang's shape, `ERROR: 0:LINE: 'TOKEN' : TEXT`, which linters read.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gliss/diagnostic.h"

namespace gliss::compat {

struct LogStyle {
  // The file that is shown as "0", the number of its source string.
  std::string_view numbered_file;
  bool shows_columns = false;
};

std::string glslang_log(std::span<const Diagnostic> diagnostics, const LogStyle& style);
// In the style that the bits of glslang_messages_t ask for.
std::string library_log(std::vector<Diagnostic> diagnostics, int messages);

void make_paths_absolute(std::span<Diagnostic> diagnostics);

// For a mistake that is about no text.
std::string error_line(std::string_view message);

}  // namespace gliss::compat
