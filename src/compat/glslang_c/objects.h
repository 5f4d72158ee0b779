// What the opaque shaders of glslang's C interface hold.
//
// That interface parses first and learns how to generate code last. gliss does both in one call, so
// a shader keeps its text and its includes, and is compiled again for each later step.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <tuple>

#include "gliss/options.h"
#include "glslang/Include/glslang_c_interface.h"

namespace gliss::compat {

// Each answer of the client's callbacks, by requester, name and whether it was in angle brackets.
using IncludeRecord = std::map<std::tuple<std::string, std::string, bool>, IncludeResult>;

// A shader that has been parsed without errors.
struct ParsedShader {
  std::string text;
  CompileOptions options;
  IncludeRecord includes;
};

std::optional<Stage> decode_stage(glslang_stage_t stage);

// Applies the bits of glslang_messages_t. Gives the reason if one is not supported.
std::string_view apply_message_bits(int bits, CompileOptions& options);

std::string error_line(std::string_view message);

}  // namespace gliss::compat

struct glslang_shader_s {
  std::string code;
  std::string preprocessed;
  gliss::CompileOptions options;
  gliss::compat::IncludeRecord includes;
  // Setters cannot fail, so the reason why the next step must fail waits here.
  std::string_view refusal;
  std::string log;
  // Shared with each program that the shader is added to.
  std::shared_ptr<std::optional<gliss::compat::ParsedShader>> parsed =
      std::make_shared<std::optional<gliss::compat::ParsedShader>>();
};
