// The names that a generated header, which C and C++ both read, cannot declare.
#pragma once

#include <string_view>

namespace gliss {

// Whether the identifier is a keyword of either language, or a name from <stdint.h> or <stddef.h>.
bool is_reserved_in_c(std::string_view name);

}  // namespace gliss
