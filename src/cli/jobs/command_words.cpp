#include "cli/jobs/command_words.h"

#include <algorithm>
#include <cerrno>
#include <filesystem>

#include "base/byte_order_mark.h"
#include "cli/error.h"

namespace gliss::cli {
namespace {

// Files that name each other would otherwise never end, or take exponential time.
constexpr int kMaxFlagFileDepth = 16;
constexpr size_t kMaxFlagFiles = 1024;

}  // namespace

std::vector<std::string> split_command(std::string_view line) {
  std::vector<std::string> words;
  bool is_in_word = false;
  char quote = 0;
  for (size_t i = 0; i < line.size(); ++i) {
    const char byte = line[i];
    if (quote == 0 && (byte == ' ' || byte == '\t')) {
      is_in_word = false;
      continue;
    }
    if (!is_in_word && byte == '#') {
      break;
    }
    if (!is_in_word) {
      words.emplace_back();
      is_in_word = true;
    }
    const char following = i + 1 < line.size() ? line[i + 1] : '\0';
    const bool escapes = quote == 0 || (quote == '"' && (following == '"' || following == '\\'));
    if (byte == '\\' && following == '\0' && quote == 0) {
      fail("a command must be on one line, but this ends in a backslash");
    }
    if (byte == '\\' && escapes) {
      words.back() += line[++i];
    } else if (quote == 0 && (byte == '"' || byte == '\'')) {
      quote = byte;
    } else if (quote != 0 && byte == quote) {
      quote = 0;
    } else {
      words.back() += byte;
    }
  }
  if (quote != 0) {
    fail("the quote {} is never closed", quote);
  }
  return words;
}

std::string_view read_text(const std::string& path, FileCache& files) {
  const FileContents& file = files.read(path);
  if (file.error != 0) {
    throw CommandError{describe_read_error(path, file.error)};
  }
  if (file.text.find('\0') != std::string::npos) {
    fail("'{}' is not UTF-8 text: it is binary, or its encoding is UTF-16", path);
  }
  return without_byte_order_mark(file.text);
}

std::string_view take_line(std::string_view& text) {
  const auto end =
      std::ranges::find_if(text, [](char byte) { return byte == '\r' || byte == '\n'; });
  const std::string_view line(text.begin(), end);
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<size_t>(text.size(), 1));
  return line;
}

CommandWords::CommandWords(std::span<const std::string_view> words, std::string_view folder,
                           FileCache& files)
    : folder_(folder), files_(files) {
  words_.reserve(words.size());
  for (const std::string_view word : words) {
    add(word, 0);
  }
}

void CommandWords::add(std::string_view word, int depth) {
  const bool may_name_file = word.size() > 1 && word.front() == '@';
  const std::string path = may_name_file ? path_from(folder_, word.substr(1)) : "";
  if (!may_name_file || files_.read(path).error == ENOENT) {
    words_.push_back(word);
    return;
  }
  if (depth == kMaxFlagFileDepth || ++files_read_ > kMaxFlagFiles) {
    fail("files of flags nest more than {} deep, or are more than {}; does '{}' name itself?",
         kMaxFlagFileDepth, kMaxFlagFiles, path);
  }
  std::string_view text = read_text(path, files_);
  for (size_t number = 1; !text.empty(); ++number) {
    std::string_view line = take_line(text);
    // The file is one command anyway, so the mark that continues a line in a shell says nothing.
    line.remove_suffix(line.ends_with(" \\") ? 1 : 0);
    try {
      lines_.push_front(split_command(line));
    } catch (const CommandError& error) {
      fail("line {} of '{}': {}", number, path, error.message);
    }
    for (const std::string& inner : lines_.front()) {
      add(inner, depth + 1);
    }
  }
}

void check_not_a_flag_file(std::string_view word, std::string_view folder) {
  std::error_code ignored;
  if (word.starts_with('@') && !std::filesystem::exists(path_from(folder, word), ignored)) {
    throw CommandError{describe_read_error(word.substr(1), ENOENT)};
  }
}

}  // namespace gliss::cli
