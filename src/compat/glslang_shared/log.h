// Diagnostics in glslang's shape, `ERROR: 0:LINE: 'TOKEN' : TEXT`, which linters read.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "gliss/diagnostic.h"

namespace gliss::compat {

struct LogStyle {
  // The file that is shown as "0", the number of its source string.
  std::string_view numbered_file;
  bool shows_columns = false;
};

std::string glslang_log(std::span<const Diagnostic> diagnostics, const LogStyle& style);

}  // namespace gliss::compat
