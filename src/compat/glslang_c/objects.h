// What the opaque shaders of glslang's C interface hold.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "gliss/program.h"
#include "glslang/Include/glslang_c_interface.h"

namespace gliss::compat {

std::optional<Stage> decode_stage(glslang_stage_t stage);

// Applies the bits of glslang_messages_t. Gives the reason if one is not supported.
std::string_view apply_message_bits(int bits, CompileOptions& options);

std::string error_line(std::string_view message);

}  // namespace gliss::compat

struct glslang_shader_s {
  std::string code;
  std::string preprocessed;
  gliss::CompileOptions options;
  // Setters cannot fail, so the reason why the next step must fail waits here.
  std::string_view refusal;
  std::string log;
  // Shared with each program that the shader is added to, which may be before it is parsed.
  std::shared_ptr<gliss::Unit> unit = std::make_shared<gliss::Unit>();
};
