// From text to the words of a command: lines quoted as for a shell, and @FILE.
#pragma once

#include <forward_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/file_includer.h"

namespace gliss::cli {

// Splits at spaces as a POSIX shell does, with its quotes, backslashes and comments, but with no
// expansions.
std::vector<std::string> split_command(std::string_view line);

// The file's text without a byte order mark. Fails if it cannot be read, or is not text.
std::string_view read_text(const std::string& path, FileCache& files);

// Removes the first line, which may end in any of the usual ways, and gives it without its end.
std::string_view take_line(std::string_view& text);

// A command's words, with the words of FILE in place of each @FILE.
class CommandWords {
 public:
  // `words` must outlive this. As with GCC, a word stays as it is if there is no such file, so that
  // paths can still start with '@'.
  CommandWords(std::span<const std::string_view> words, std::string_view folder, FileCache& files);

  std::span<const std::string_view> words() const { return words_; }

 private:
  void add(std::string_view word, int depth);

  std::string_view folder_;
  FileCache& files_;
  std::vector<std::string_view> words_;
  std::forward_list<std::vector<std::string>> lines_;
  size_t files_read_ = 0;
};

// For a word that is taken as an input: fails if it was meant as @FILE, and that is missing.
void check_not_a_flag_file(std::string_view word, std::string_view folder);

}  // namespace gliss::cli
