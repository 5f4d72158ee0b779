// The shaders to time, each with its flags.
#pragma once

#include <string>
#include <vector>

#include "cli/file_includer.h"
#include "gliss/compile.h"

namespace gliss::bench {

struct Shader {
  std::string path;
  std::string text;
  // As glslc takes them, and what they mean. The options always have a stage.
  std::vector<std::string> flags;
  CompileOptions options;
  cli::IncludeSearch search;

  Source source() const { return {path, text}; }
  bool is_optimized() const { return options.optimization != OptimizationLevel::None; }
};

// `path` is a shader, or @LIST for a file with a shader and its own flags on each line. Only flags
// that libshaderc has too are taken. Throws cli::CommandError.
std::vector<Shader> read_shaders(const std::string& path, const std::vector<std::string>& flags);

}  // namespace gliss::bench
