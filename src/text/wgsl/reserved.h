// The names that the text must not declare.
#pragma once

#include <string_view>

namespace gliss::text::wgsl {

// WGSL's keywords and reserved words, which not even a struct's member may have.
bool is_keyword(std::string_view name);
// Those, and the predeclared names that the printer may write, which a declaration would hide.
bool is_predeclared(std::string_view name);

}  // namespace gliss::text::wgsl
