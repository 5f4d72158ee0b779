// Reads a file of tests/editor: shader text, with comments whose carets point at the line above.
// tests/README.md lists the marks.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "gliss/analysis.h"

namespace gliss::test {

// `//   ^^^ word label: text`
struct Mark {
  FileRange range;
  std::string word;
  std::string label;
  std::string text;
  // In the test's own file.
  int line = 0;

  Cursor cursor() const { return {range.file, range.bytes.begin}; }
};

struct MarkedFile {
  // Without the marks. The first file has the test's own name.
  std::map<std::string, std::string> texts;
  std::vector<std::string> names;
  std::vector<std::string> flags;
  std::vector<Mark> marks;
};

// As an editor on Windows may save it: with a byte order mark, and CRLF.
enum class Saved : uint8_t { Plainly, AsOnWindows };

MarkedFile read_marked_file(const std::string& name, std::string_view text, Saved saved);

std::vector<std::string> words_of(const std::string& text);

}  // namespace gliss::test
