// Text formatting through fmt, whose implementation is compiled once, in format.cpp.
#pragma once

#include <string>

#define FMT_ASSERT(condition, message) ((void)0)
#include <fmt/core.h>

namespace gliss {

template <typename... Args>
using FormatString = fmt::format_string<const Args&...>;

std::string format_erased(fmt::string_view pattern, fmt::format_args args);

template <typename... Args>
std::string format(FormatString<Args...> pattern, const Args&... args) {
  return format_erased(pattern, fmt::make_format_args(args...));
}

}  // namespace gliss
