// Where the C interface finds included files.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "compat/glslang_shared/includer.h"
#include "glslang/Include/glslang_c_interface.h"

namespace gliss::compat {

// Asks the input's callbacks. With neither of them, glslang reads the disk: it seeks "name" beside
// each open file, from the innermost, and then in the working folder.
class InputIncluder final : public ClientIncluder {
 public:
  explicit InputIncluder(const glslang_input_t& input)
      : callbacks_(input.callbacks), context_(input.callbacks_ctx) {}

 private:
  IncludeResult ask(Search search, const char* name, const char* requester, size_t depth) override;
  IncludeResult read_from_disk(const char* name, const char* requester, size_t depth);

  glsl_include_callbacks_t callbacks_;
  void* context_;
  // The folder of each open file, outermost first.
  std::vector<std::filesystem::path> open_folders_;
};

struct IncludeAnswer {
  std::string name;
  IncludeResult result;
};

// glslang asks for each directive once, while preprocessing, and a client may count on that. So a
// later reading of the same text gets the answers of the first.
class OnceIncluder final : public Includer {
 public:
  // Without a `client`, only the answers so far are there.
  OnceIncluder(std::vector<IncludeAnswer>& answers, Includer* client)
      : answers_(answers), client_(client) {}

  IncludeResult include(const IncludeRequest& request) override;

 private:
  std::vector<IncludeAnswer>& answers_;
  Includer* client_;
  size_t next_ = 0;
};

}  // namespace gliss::compat
