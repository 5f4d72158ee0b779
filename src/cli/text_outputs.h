// The text files that builds read: modules as C initialisers, and make rules.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace gliss::cli {

// "0x07230203,0x00010000,...", eight to a line, without a last line break.
std::string hex_words(std::span<const uint32_t> words, std::string_view indent = "");

// Letters, digits and '_', with no digit at the start.
bool is_identifier(std::string_view name);

// Fails if C or C++ could not declare the name.
void check_array_name(std::string_view name);

// A header that defines `const uint32_t NAME[]`, if that check passes.
std::string c_array_header(std::string_view name, std::span<const uint32_t> words);

// A path as make and Ninja read it. Fails for one with a line break, which has no such form.
std::string escape_for_make(std::string_view path);

// "TARGET: FILE FILE\n". The files are escaped here, and the target is taken as it is.
std::string make_rule(std::string_view target, std::span<const std::string> files);

}  // namespace gliss::cli
