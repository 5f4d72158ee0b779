// Limits as pairs of `Name value`, the form of glslang's .conf files and of glslc's -flimit.
#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>
#include <string_view>

#include "base/byte_order_mark.h"

namespace gliss {

// The names that follow the limits: what ESSL 1.00's Appendix A lets a driver refuse.
inline constexpr std::string_view kIndexingSwitches[] = {
    "nonInductiveForLoops",
    "whileLoops",
    "doWhileLoops",
    "generalUniformIndexing",
    "generalAttributeMatrixVectorIndexing",
    "generalVaryingIndexing",
    "generalSamplerIndexing",
    "generalVariableIndexing",
    "generalConstantMatrixVectorIndexing",
};

inline std::string list_indexing_switches() {
  std::string text;
  for (const std::string_view name : kIndexingSwitches) {
    text.append(name).append(" 1\n");
  }
  return text;
}

struct LimitSetting {
  std::string_view name;
  // The word after the name, and its value if it is an integer.
  std::string_view text;
  std::optional<int> value;
};

template <typename Visit>
void for_each_limit_setting(std::string_view text, const Visit& visit) {
  text = without_byte_order_mark(text);
  const auto take_word = [&text] {
    constexpr std::string_view kSpace = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
    const std::string_view word = text.substr(0, text.find_first_of(kSpace));
    text.remove_prefix(word.size());
    return word;
  };
  for (std::string_view name = take_word(); !name.empty(); name = take_word()) {
    const std::string_view word = take_word();
    const char* end = word.data() + word.size();
    int value = 0;
    const auto [stop, error] = std::from_chars(word.data(), end, value);
    const bool is_integer = error == std::errc() && stop == end;
    visit(LimitSetting{name, word, is_integer ? std::optional(value) : std::nullopt});
  }
}

}  // namespace gliss
