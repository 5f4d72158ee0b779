#include "unit/editor/marked_file.h"

#include <iterator>
#include <regex>
#include <sstream>

namespace gliss::test {

std::vector<std::string> words_of(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

MarkedFile read_marked_file(const std::string& name, std::string_view text, Saved saved) {
  static const std::regex mark_pattern(R"(( *// *)(\^+) ([a-z-]+) ?([^ :]*)(?:: (.*))?)");
  const bool is_windows = saved == Saved::AsOnWindows;
  MarkedFile file;
  const auto start_file = [&](const std::string& next) {
    file.names.push_back(next);
    file.texts[next] = is_windows ? "\xEF\xBB\xBF" : "";
  };
  start_file(name);
  std::istringstream lines{std::string(text)};
  size_t line_start = 0;
  int number = 0;
  for (std::string line; std::getline(lines, line);) {
    ++number;
    std::smatch match;
    if (line.starts_with("// file: ")) {
      start_file(words_of(line).back());
    } else if (line.starts_with("// args: ")) {
      file.flags = words_of(line.substr(line.find(':') + 1));
    } else if (std::regex_match(line, match, mark_pattern)) {
      const size_t begin = line_start + static_cast<size_t>(match.length(1));
      const ByteRange bytes = {begin, begin + static_cast<size_t>(match.length(2))};
      file.marks.push_back({{file.names.back(), bytes}, match[3], match[4], match[5], number});
    } else {
      std::string& written = file.texts[file.names.back()];
      line_start = written.size();
      written += line + (is_windows ? "\r\n" : "\n");
    }
  }
  return file;
}

}  // namespace gliss::test
