// What the language itself declares, in one version, stage and set of extensions.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "glsl/availability/language.h"
#include "glsl/builtins/functions.h"

namespace gliss::ide {

struct BuiltinValue {
  std::string_view name;
  // "in vec4 gl_FragCoord", "const int gl_MaxDrawBuffers = 32".
  std::string declaration;
  glsl::Availability availability;
  bool is_constant = false;
  // Named only after an array of blocks, as in `gl_in[0].gl_Position`.
  bool needs_instance = false;
};

// The variables and constants of all languages. One name may have several rows.
std::vector<BuiltinValue> builtin_values(const glsl::Language& language);

// The versions and extensions that have a feature, as a sentence. Empty if all do.
std::string requirement_text(const glsl::Language& language, const glsl::Availability& feature);

// The rows of a built-in function, in any language.
std::vector<const glsl::BuiltinFunction*> builtin_rows(std::string_view name);

}  // namespace gliss::ide
