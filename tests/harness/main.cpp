// shader-tests [--compiler=PATH] [--no-optimized] [--opengl] [GoogleTest flags] [FILE or FOLDER]...
//
// Makes a test of each shader file, by default of all under tests/shaders.

#include <cstdio>
#include <filesystem>
#include <set>
#include <span>
#include <string_view>

#include <gtest/gtest.h>

#include "harness/shader_file.h"
#include "harness/shader_test.h"

namespace gliss::test {
namespace {

namespace fs = std::filesystem;

class FileTest : public testing::Test {
 public:
  FileTest(fs::path path, const HarnessSettings& settings)
      : path_(std::move(path)), settings_(settings) {}

 private:
  void TestBody() override { run_shader_test(path_, settings_); }

  fs::path path_;
  const HarnessSettings& settings_;
};

void find_tests(const fs::path& root, std::set<fs::path>& files) {
  if (fs::is_directory(root)) {
    for (const fs::directory_entry& entry : fs::directory_iterator(root)) {
      find_tests(entry.path(), files);
    }
  } else if (root.has_extension() && is_test_extension(root.extension().string().substr(1))) {
    files.insert(fs::absolute(root));
  }
}

int run_tests(int argc, char** argv) {
  constexpr std::string_view kCompilerFlag = "--compiler=";
  GTEST_FLAG_SET(brief, true);
  testing::InitGoogleTest(&argc, argv);
  HarnessSettings settings{GLISS_COMMAND};
  std::vector<fs::path> roots;
  for (const std::string_view argument : std::span(argv + 1, argv + argc)) {
    if (argument.starts_with(kCompilerFlag)) {
      settings.compiler = fs::absolute(argument.substr(kCompilerFlag.size()));
      settings.checks_messages = false;
    } else if (argument == "--no-optimized") {
      settings.also_optimized = false;
    } else if (argument == "--opengl") {
      settings.tries_opengl = true;
    } else if (fs::exists(argument)) {
      roots.emplace_back(argument);
    } else {
      std::fprintf(stderr, "no such flag, file or folder: %s\n", argument.data());
      return 2;
    }
  }
  if (roots.empty()) {
    roots.emplace_back(GLISS_SOURCE_DIR "/tests/shaders");
  }
  std::set<fs::path> files;
  for (const fs::path& root : roots) {
    find_tests(root, files);
  }
  for (const fs::path& file : files) {
    testing::RegisterTest(file.parent_path().filename().c_str(), file.filename().c_str(), nullptr,
                          nullptr, file.c_str(), 1, [&] { return new FileTest(file, settings); });
  }
  return RUN_ALL_TESTS();
}

}  // namespace
}  // namespace gliss::test

int main(int argc, char** argv) { return gliss::test::run_tests(argc, argv); }
