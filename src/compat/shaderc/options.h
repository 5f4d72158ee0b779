// What shaderc's opaque options hold.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "base/flags.h"
#include "gliss/options.h"
#include "shaderc/shaderc.h"

namespace gliss::compat {

enum class HlslSetting : uint8_t { IoMapping, Functionality1, SmallTypes, Registers, UavBase };

}  // namespace gliss::compat

struct shaderc_compile_options {
  gliss::CompileOptions settings;

  shaderc_include_resolve_fn resolve = nullptr;
  shaderc_include_result_release_fn release = nullptr;
  void* user_data = nullptr;

  // Setters cannot fail, so the reasons why a compile must fail wait here. All but the last
  // can be set right again by a later call.
  gliss::Flags<gliss::compat::HlslSetting> hlsl_settings;
  std::string_view language_refusal;
  std::string_view target_refusal;
  std::string_view refusal;
};

namespace gliss::compat {

struct ShaderKind {
  std::optional<Stage> stage;
  // Whether `#pragma shader_stage` comes first.
  bool is_default = false;
};

ShaderKind decode_shader_kind(shaderc_shader_kind kind);

}  // namespace gliss::compat
