// All of the command's input and output. The path "-" is the standard input or output.
// What fails here throws CommandError.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gliss::cli {

struct FileContents {
  std::string text;
  // An errno value, or 0.
  int error = 0;
  // Equal for two paths of one file. The inode is 0 where the system has none.
  uint64_t device = 0;
  uint64_t inode = 0;
};

FileContents try_to_read(const std::string& path);
std::string describe_read_error(std::string_view path, int error);
std::string read_file(const std::string& path);
// Fails if the size is not a whole number of words.
std::vector<uint32_t> words_of(std::string_view bytes, std::string_view path);

// Whether `path` leads to the regular file that was read.
bool leads_to(const std::string& path, const FileContents& file);

// Writes in place, so that links and devices work. A regular file that cannot be written whole is
// removed. Refuses to write over `source`.
void write_file(const std::string& path, std::string_view bytes,
                const FileContents* source = nullptr);
// For a command whose output may be its input. That file is replaced only once the new one is
// whole.
void write_over(const std::string& path, std::string_view bytes, const FileContents& source);
// With any missing parents. It may exist already.
void make_folder(const std::string& path);
std::string_view bytes_of(std::span<const uint32_t> words);

void print(std::string_view text);
// Never fails: there would be nowhere to say so.
void print_error(std::string_view text);
bool error_stream_is_terminal();

// Call once, first.
void prepare_streams();

}  // namespace gliss::cli
