// Every #include under src/ keeps to the table of folders in docs/architecture.md.

#include <algorithm>
#include <filesystem>
#include <map>
#include <regex>
#include <sstream>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "support/process.h"

namespace gliss::test {
namespace {

namespace fs = std::filesystem;

using Folders = std::vector<std::string>;

Folders quoted_folders(const std::string& cell) {
  static const std::regex quoted("`([a-z_/]+)`");
  return {std::sregex_token_iterator(cell.begin(), cell.end(), quoted, 1), {}};
}

// What each folder may include besides itself, from the rows `| FOLDER | JOB | FOLDERS |`.
std::map<std::string, Folders> read_layers() {
  const std::string page = read_file(GLISS_SOURCE_DIR "/docs/architecture.md");
  const size_t heading = page.find("\n## Folders\n");
  std::istringstream section(page.substr(heading, page.find("\n## ", heading + 1) - heading));
  std::map<std::string, Folders> layers;
  for (std::string line; std::getline(section, line);) {
    if (line.starts_with("| `")) {
      Folders& allowed = layers[quoted_folders(line).front()];
      allowed = quoted_folders(line.substr(line.rfind('|', line.size() - 2)));
      allowed.insert(allowed.end(), {"base", "gliss"});
    }
  }
  return layers;
}

bool is_under(const std::string& path, const std::string& folder) {
  return path.starts_with(folder + "/");
}

TEST(Layers, EachFolderIncludesOnlyWhatTheTableAllows) {
  const std::map<std::string, Folders> layers = read_layers();
  const fs::path root = GLISS_SOURCE_DIR "/src";
  size_t include_count = 0;
  for (const fs::path& file : fs::recursive_directory_iterator(root)) {
    if (fs::is_directory(file)) {
      continue;
    }
    const std::string path = file.lexically_relative(root).generic_string();
    const auto layer =
        std::ranges::find_if(layers, [&](const auto& row) { return is_under(path, row.first); });
    ASSERT_NE(layer, layers.end()) << "the table has no row for " << path;
    std::istringstream text(read_file(file));
    for (std::string line; std::getline(text, line);) {
      if (!line.starts_with("#include \"")) {
        continue;
      }
      ++include_count;
      const std::string header = line.substr(line.find('"') + 1);
      const auto holds_it = [&](const std::string& folder) { return is_under(header, folder); };
      EXPECT_TRUE(holds_it(layer->first) || std::ranges::any_of(layer->second, holds_it))
          << path << " may not " << line;
    }
  }
  EXPECT_GT(include_count, layers.size());
}

}  // namespace
}  // namespace gliss::test
