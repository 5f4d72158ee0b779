#define FMT_HEADER_ONLY
// Keeps std::locale, and its start-up cost, out of the program.
#define FMT_STATIC_THOUSANDS_SEPARATOR ','
// Nothing formats one, and in WebAssembly its arithmetic is a library.
#define FMT_USE_LONG_DOUBLE 0

#include "base/format.h"

#include <fmt/format.h>

namespace gliss {

std::string format_erased(fmt::string_view pattern, fmt::format_args args) {
  return fmt::vformat(pattern, args);
}

}  // namespace gliss
