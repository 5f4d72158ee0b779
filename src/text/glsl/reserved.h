// The names that the text may not give to anything of the shader's. Those that start with `gliss_`
// or `GLISS_` are kept for what the back end adds.
#pragma once

#include <string_view>

namespace gliss::text::gl {

bool is_reserved(std::string_view name);
// A member may have the name of a built-in function.
bool is_reserved_for_member(std::string_view name);

}  // namespace gliss::text::gl
