// What shaderc's opaque options hold.
#pragma once

#include <optional>
#include <string_view>

#include "gliss/options.h"
#include "shaderc/shaderc.h"

struct shaderc_compile_options {
  gliss::CompileOptions settings;

  shaderc_include_resolve_fn resolve = nullptr;
  shaderc_include_result_release_fn release = nullptr;
  void* user_data = nullptr;

  // Setters cannot fail, so the reasons why a compile must fail wait here. The language and the
  // target have their own, because a later call can set them right again.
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
