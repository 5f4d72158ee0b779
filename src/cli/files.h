// All of the command's input and output. The path "-" is the standard input or output.
// What fails here throws CommandError.
//
// Each regular file is noted as it is opened, so a write is refused if the process has already read
// or written that file, by whatever path or link. A command must therefore read all that it needs
// before it writes anything.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/file_identity.h"

namespace gliss::cli {

struct FileContents {
  std::string text;
  // An errno value, or 0.
  int error = 0;
  // Pipes and devices have none.
  std::optional<FileIdentity> identity;
};

FileContents try_to_read(const std::string& path);
std::string describe_read_error(std::string_view path, int error);
std::string read_file(const std::string& path);
// For a file that the command may go on to replace, so it is not noted as an input. Nothing if it
// cannot be read, or is not a regular file.
std::optional<std::string> peek_file(const std::string& path);
// Fails if the size is not a whole number of words.
std::vector<uint32_t> words_of(std::string_view bytes, std::string_view path);

// What `path` names for a command that runs in `folder`, which is empty for the working directory.
std::string path_from(std::string_view folder, std::string_view path);

// False for the empty path, "-" and "/dev/null".
bool names_a_file(std::string_view path);
// Whether something is there that is neither a regular file nor a folder.
bool is_device(const std::string& path);
std::optional<FileIdentity> identify_path(const std::string& path);
// Where a symbolic link leads, even if nothing is there yet. Any other path stays as it is.
std::string link_target(const std::string& path);

// Writes in place, so that links and devices work. A regular file that cannot be written whole is
// removed.
void write_file(const std::string& path, std::string_view bytes);

struct OutputFile {
  std::string path;
  std::string bytes;
};

// In order, once it is known that none would replace an input.
void write_files(std::span<const OutputFile> outputs);
// The same for files that must agree with each other: if one fails, those before it are removed.
void write_all_or_none(std::span<const OutputFile> outputs);

// For a command whose output may be its input. That file is replaced only once the new one is
// whole, and keeps its permissions.
void write_over(const std::string& path, std::string_view bytes, const FileContents& input);

// Writes the output's bytes to a new file at `path`, which is to take its place, and so gets its
// permissions. After a failure there is no such file.
void write_draft(const std::string& path, const OutputFile& output);

// The folders that they lie in, with any missing parents.
void make_folders_for(std::span<const OutputFile> outputs);
std::string_view bytes_of(std::span<const uint32_t> words);

void print(std::string_view text);
// Never fails: there would be nowhere to say so.
void print_error(std::string_view text);
bool error_stream_is_terminal();

}  // namespace gliss::cli
