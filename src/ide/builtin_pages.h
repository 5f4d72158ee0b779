// The text of the manual of built-ins. Each line is
//
//   NAME NAME... (PARAMETERS) (PARAMETERS)...: SENTENCE
//
// A name is without its vendor's suffix. It may have one `*`, and `{}` in the sentence then stands
// for what that matches, in words. The first line that matches counts. An overload takes the list
// of parameters that is as long as its own, or else the last. Texture functions need no line.
// A layout qualifier is named `layout.NAME`.
#pragma once

#include <array>
#include <string_view>

namespace gliss::ide {

std::array<std::string_view, 7> builtin_pages();

}  // namespace gliss::ide
