// Every diagnostic that the compiler can report is expected, by its name, in some test.

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

#include <gtest/gtest.h>

#include "support/process.h"

namespace gliss::test {
namespace {

namespace fs = std::filesystem;

// Each name, with a file that has it.
using NamesFound = std::map<std::string, fs::path>;

// The names that stand between `open` and `close` in the files under `folder`.
NamesFound find_names(const fs::path& folder, std::string_view open, std::string_view close) {
  NamesFound names;
  for (const fs::path& path : fs::recursive_directory_iterator(GLISS_SOURCE_DIR / folder)) {
    const std::string text = fs::is_regular_file(path) ? read_file(path) : "";
    for (size_t at = text.find(open); at != std::string::npos; at = text.find(open, at + 1)) {
      const size_t begin = at + open.size();
      const size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-", begin);
      if (end != std::string::npos && end > begin && text.compare(end, close.size(), close) == 0) {
        names.emplace(text.substr(begin, end - begin), path);
      }
    }
  }
  return names;
}

TEST(DiagnosticNames, EachIsExpectedByATest) {
  const NamesFound reported = find_names("src", "\"", "\"_diag");
  NamesFound expected = find_names("tests/unit", "\"", "\"_diag");
  expected.merge(find_names("tests/shaders", "// error[", "]"));
  expected.merge(find_names("tests/shaders", "// warning[", "]"));
  ASSERT_FALSE(reported.empty());
  for (const auto& [name, file] : reported) {
    EXPECT_TRUE(expected.contains(name)) << "no test expects '" << name << "' of " << file;
  }
}

}  // namespace
}  // namespace gliss::test
