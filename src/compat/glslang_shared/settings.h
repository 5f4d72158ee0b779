// What a client says when it asks for a shader to be read, in glslang's numbers, and the options
// that those mean to gliss.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "gliss/options.h"
#include "gliss/program.h"
#include "glslang/Include/glslang_c_interface.h"

namespace gliss::compat {

using LimitValues = std::array<int, kLimitCount>;

struct ParseSettings {
  int stage = GLSLANG_STAGE_VERTEX;
  int language = GLSLANG_SOURCE_GLSL;
  // The API whose GLSL the source is, and the version of that dialect.
  int dialect = GLSLANG_CLIENT_NONE;
  int dialect_version = 0;
  bool is_relaxed = false;

  int client = GLSLANG_CLIENT_NONE;
  uint32_t client_version = 0;
  int target_language = GLSLANG_TARGET_NONE;
  uint32_t target_version = 0;

  int default_version = 0;
  int default_profile = GLSLANG_NO_PROFILE;
  bool forces_version = false;
  bool forward_compatible = false;
  int messages = GLSLANG_MSG_DEFAULT_BIT;
  LimitValues limits{};

  friend bool operator==(const ParseSettings&, const ParseSettings&) = default;
};

std::optional<Stage> decode_stage(int stage);

// Each of these gives the reason if something is asked for that gliss lacks, and else nothing.
std::string_view refusal_of_messages(int messages);
std::string_view apply_settings(const ParseSettings& settings, CompileOptions& options);

OutputOptions decode_output(const glslang_spv_options_t& wanted);

}  // namespace gliss::compat
