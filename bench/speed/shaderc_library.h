// A libshaderc that is loaded by its path, so that gliss's and the real one are called alike.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "shader.h"
#include "shaderc/shaderc.h"

namespace gliss::bench {

// It stays loaded until the program ends. What fails throws cli::CommandError.
class ShadercLibrary {
 public:
  explicit ShadercLibrary(const std::string& path);

  struct Timed {
    std::vector<uint32_t> words;
    double seconds = 0;
  };

  // The time is that of a warm call, with the included files already in memory.
  Timed compile(const Shader& shader) const;

 private:
  shaderc_compile_options_t options_for(const Shader& shader) const;

  std::string path_;
  void* library_;
  shaderc_compiler_t compiler_ = nullptr;
};

}  // namespace gliss::bench
