// From a command line of gliss, glslc or glslangValidator to its jobs.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "cli/jobs/request.h"

namespace gliss::cli {

// Whether the word is the path of one of those programs.
bool names_a_compiler(std::string_view word);

// `program` is "gliss", "glslc" or "glslang", and `words` are its arguments, subcommand included.
// Reads @FILE, and gives each job its signature. Throws CommandError.
void read_request(std::string_view program, std::span<const std::string_view> words,
                  FileCache& files, Request& request);

// The first word is the program, which may be left out for gliss. Paths start from `folder`, which
// is empty for the working directory. Files of flags and of limits are read through `files`, and no
// shader is read. Throws CommandError for a command that is wrong, or that compiles nothing.
Jobs jobs_of_command(std::span<const std::string> words, const std::string& folder,
                     FileCache& files, const std::string& origin = {});

}  // namespace gliss::cli
