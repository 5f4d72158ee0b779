// Text formatting through fmt, whose implementation is compiled once, in format.cpp.
#pragma once

#include <string>

#define FMT_ASSERT(condition, message) ((void)0)
#include <fmt/core.h>

namespace gliss {

template <typename... Args>
using FormatString = fmt::format_string<const Args&...>;

std::string format_erased(fmt::string_view pattern, fmt::format_args args);

struct Formatter {
  template <typename... Args>
  std::string operator()(FormatString<Args...> pattern, const Args&... args) const {
    return format_erased(pattern, fmt::make_format_args(args...));
  }
};

// An object, since with a function a std::string among the arguments would also find std::format.
inline constexpr Formatter format;

}  // namespace gliss
