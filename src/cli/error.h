// How any part of the command gives up.
#pragma once

#include <string>

#include "base/format.h"

namespace gliss::cli {

// A mistake in usage, or a file that cannot be read or written. Whoever catches it prints
// "PROGRAM: error: MESSAGE", and the command exits with 1.
struct CommandError {
  std::string message;
};

template <typename... Args>
[[noreturn]] void fail(FormatString<Args...> pattern, const Args&... args) {
  throw CommandError{gliss::format(pattern, args...)};
}

}  // namespace gliss::cli
