#include "cli/flags.h"

#include <algorithm>
#include <charconv>

namespace gliss::cli {
namespace {

constexpr size_t kHelpColumn = 32;

std::string_view take_name(std::string_view& names) {
  const std::string_view name = names.substr(0, names.find(' '));
  names.remove_prefix(std::min(name.size() + 1, names.size()));
  return name;
}

}  // namespace

std::string_view Arguments::next() {
  const std::string_view word = words_.front();
  words_ = words_.subspan(1);
  return word;
}

std::string_view Arguments::value() {
  if (empty()) {
    fail("'{}' needs a value after it", flag_);
  }
  return next();
}

size_t FlagSyntax::match_names(std::string_view word) const {
  const bool takes_suffix = form == Form::Joined || form == Form::Either;
  for (std::string_view rest = names; !rest.empty();) {
    const std::string_view name = take_name(rest);
    if (takes_suffix ? word.starts_with(name) : word == name) {
      return name.size();
    }
  }
  return 0;
}

std::string FlagSyntax::help_line() const {
  if (help.empty()) {
    return "";
  }
  if (names.empty()) {
    return gliss::format("\n{}:\n", help);
  }
  std::string usage;
  for (std::string_view rest = names; !rest.empty();) {
    usage.append(usage.empty() ? "  " : ", ").append(take_name(rest));
  }
  if (!value_name.empty()) {
    usage.append(form == Form::Joined ? "" : " ").append(value_name);
  }
  if (usage.size() < kHelpColumn - 1) {
    usage.resize(kHelpColumn, ' ');
  } else {
    usage.append("\n").append(kHelpColumn, ' ');
  }
  return gliss::format("{}{}\n", usage, help);
}

std::optional<uint32_t> to_number(std::string_view text) {
  const bool is_hex = text.starts_with("0x");
  text.remove_prefix(is_hex ? 2 : 0);
  uint32_t number = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number, is_hex ? 16 : 10);
  return error == std::errc() && stop == end ? std::optional(number) : std::nullopt;
}

uint32_t read_number(const Arguments& arguments, std::string_view text) {
  const std::optional<uint32_t> number = to_number(text);
  if (!number) {
    fail("'{}' needs a number from 0 to 4294967295, not '{}'", arguments.flag(), text);
  }
  return *number;
}

std::string read_path(const Arguments& arguments, std::string_view text) {
  if (text.empty()) {
    fail("the name after '{}' is empty", arguments.flag());
  }
  return std::string(text);
}

}  // namespace gliss::cli
