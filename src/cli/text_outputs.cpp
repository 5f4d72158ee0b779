#include "cli/text_outputs.h"

#include <algorithm>
#include <cctype>

#include "base/c_keywords.h"
#include "cli/error.h"

namespace gliss::cli {

std::string hex_words(std::span<const uint32_t> words, std::string_view indent) {
  constexpr size_t kWordsPerLine = 8;
  std::string text(indent);
  for (size_t i = 0; i < words.size(); ++i) {
    if (i > 0) {
      text += ',';
    }
    if (i > 0 && i % kWordsPerLine == 0) {
      text.append("\n").append(indent);
    }
    text += gliss::format("{:#010x}", words[i]);
  }
  return text;
}

bool is_identifier(std::string_view name) {
  const auto is_word_byte = [](unsigned char byte) {
    return std::isalnum(byte) != 0 || byte == '_';
  };
  return !name.empty() && std::isdigit(static_cast<unsigned char>(name.front())) == 0 &&
         std::ranges::all_of(name, is_word_byte);
}

void check_array_name(std::string_view name) {
  if (!is_identifier(name)) {
    fail("'{}' cannot name an array: it is not a C identifier", name);
  }
  if (is_reserved_in_c(name) || name == "main" || name == "std") {
    fail("'{}' cannot name an array: it is a keyword or a standard name in C or C++", name);
  }
}

std::string c_array_header(std::string_view name, std::span<const uint32_t> words) {
  check_array_name(name);
  // Mesa edits the first line that holds the name, so no comment may come before it.
  return gliss::format("#pragma once\nconst uint32_t {}[] = {{\n{}\n}};\n", name,
                       hex_words(words, "\t"));
}

std::string escape_for_make(std::string_view path) {
  std::string text;
  size_t backslashes = 0;
  for (size_t i = 0; i < path.size(); ++i) {
    const char byte = path[i];
    const bool is_drive_colon = i == 1 && path.size() > 2 && (path[2] == '/' || path[2] == '\\');
    if (byte == '\n' || byte == '\r') {
      fail("a depfile cannot name a path that has a line break in it");
    }
    if (byte == ' ' || byte == '\t') {
      text.append(backslashes + 1, '\\');
    } else if (byte == '#' || (byte == ':' && !is_drive_colon)) {
      text += '\\';
    } else if (byte == '$') {
      text += '$';
    }
    backslashes = byte == '\\' ? backslashes + 1 : 0;
    text += byte;
  }
  return text;
}

std::string make_rule(std::string_view target, std::span<const std::string> files) {
  std::string rule = std::string(target) + ":";
  for (const std::string& file : files) {
    rule.append(" ").append(escape_for_make(file));
  }
  return rule + "\n";
}

}  // namespace gliss::cli
