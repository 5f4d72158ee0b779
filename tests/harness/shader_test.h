// Judges a compiler by one shader test file, through GoogleTest's assertions.
#pragma once

#include <filesystem>
#include <string>

namespace gliss::test {

struct HarnessSettings {
  // Any program that takes glslc's flags.
  std::string compiler;
  // Only gliss names its diagnostics. Of another compiler, the exit status is checked.
  bool checks_messages = true;
  // Whether each run that gives a module is repeated with -O.
  bool also_optimized = true;
  // Whether every test that runs is also run on OpenGL, in the languages that can say it.
  bool tries_opengl = false;
};

void run_shader_test(const std::filesystem::path& path, const HarnessSettings& settings);

}  // namespace gliss::test
