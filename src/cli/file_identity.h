// Remembers which files the command has used, so that it never writes over one of them.
#pragma once

#include <string_view>

#include "cli/system/files.h"

namespace gliss::cli {

// Each may be called from any thread.
void note_input(FileIdentity file, std::string_view path);
// Fails if the command has read the file, or has written it already.
void check_output(FileIdentity file, std::string_view path);
// The same, and notes that it is being written.
void claim_output(FileIdentity file, std::string_view path);
// Before an output is removed, since the system may give its identity to a new file.
void release_output(FileIdentity file);
// For a command that starts over, and will read again all that it needs.
void forget_used_files();

}  // namespace gliss::cli
