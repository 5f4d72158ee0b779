// Patterns for paths, as in a .gitignore file.
#pragma once

#include <string_view>

namespace gliss::cli {

// Both have '/' between their names. Within a name, '*' stands for any text and '?' for any one
// byte. The name "**" stands for any number of names. A pattern without '/' matches in every
// folder, and one that matches a folder matches all that is in it.
bool matches_path(std::string_view pattern, std::string_view path);

}  // namespace gliss::cli
