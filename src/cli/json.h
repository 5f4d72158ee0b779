// The JSON that the compile commands read and write. One file has it all, because the JSON library
// is slow to compile.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gliss/diagnostic.h"

namespace gliss::cli {

struct Project;

// One object to a line. docs/cli.md has the keys.
std::string diagnostics_as_json(std::span<const Diagnostic> diagnostics);

// An entry of compile_commands.json. It has either `arguments` or `command`.
struct DatabaseEntry {
  std::string directory;
  std::vector<std::string> arguments;
  std::string command;
};

std::vector<DatabaseEntry> read_compilation_database(std::string_view name, std::string_view text);

// The paths are as the text has them, and there is no folder yet.
Project parse_project(std::string_view text);

}  // namespace gliss::cli
