// Users' text made safe for a terminal, and measured in its columns.
#pragma once

#include <string>
#include <string_view>

#include "gliss/diagnostic.h"

namespace gliss {

// Appends the first character of `text`, which must not be empty, and removes it from there.
// A control character or a byte that is not UTF-8 becomes U+FFFD. Returns the columns it takes.
int take_character(std::string_view& text, std::string& out);

std::string printable(std::string_view text);

// The start of the text that the range covers, as far as it is on the first line.
std::string token_of(const SourceRange& range);

std::string_view severity_name(Severity severity);

}  // namespace gliss
