// Tells whether two paths lead to one file, and remembers which files the command has used.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <sys/stat.h>

namespace gliss::cli {

// Equal for all paths and links of one file.
struct FileIdentity {
  uint64_t device = 0;
  uint64_t number = 0;

  friend std::strong_ordering operator<=>(const FileIdentity&, const FileIdentity&) = default;
};

// Of an open file, given what fstat() said of it. Only a regular file has one: a device or a pipe
// loses nothing when it is written.
std::optional<FileIdentity> identify(int descriptor, const struct stat& status);

// Each may be called from any thread.
void note_input(FileIdentity file, std::string_view path);
// Fails if the command has read the file, or has written it already.
void check_output(FileIdentity file, std::string_view path);
// The same, and notes that it is being written.
void claim_output(FileIdentity file, std::string_view path);
// Before an output is removed, since the system may give its identity to a new file.
void release_output(FileIdentity file);

}  // namespace gliss::cli
