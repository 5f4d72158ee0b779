#define FMT_HEADER_ONLY
// Keeps std::locale, and its start-up cost, out of the program.
#define FMT_STATIC_THOUSANDS_SEPARATOR ','

#include "base/format.h"

#include <fmt/format.h>

namespace gliss {

std::string format_erased(fmt::string_view pattern, fmt::format_args args) {
  return fmt::vformat(pattern, args);
}

}  // namespace gliss
