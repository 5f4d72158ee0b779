// What the opaque shaders of glslang's C interface hold.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "compat/glslang_c/includers.h"
#include "compat/glslang_shared/shader.h"
#include "glslang/Include/glslang_c_interface.h"

struct glslang_shader_s {
  // Nearly every client preprocesses only because glslang's parser reads that output. So the text
  // is parsed at once, and this is kept for the client's call to parse.
  struct EarlyParse {
    gliss::compat::ParseSettings settings;
    gliss::CompileOptions options;
    uint64_t revision = 0;
    bool succeeded = false;
    std::string log;
  };

  // Shared with each program that it is added to, which may be before it is parsed.
  std::shared_ptr<gliss::compat::Shader> shared = std::make_shared<gliss::compat::Shader>();
  gliss::compat::SourceText code;
  bool is_relaxed = false;
  std::vector<gliss::compat::IncludeAnswer> includes;
  std::optional<EarlyParse> early;
  // Made when it is first asked for.
  std::optional<std::string> preprocessed;
};
