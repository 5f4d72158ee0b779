// The macros that exist before the first line.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "glsl/availability/language.h"
#include "glsl/preprocess/macro_table.h"

namespace gliss::glsl {

// Rules out nearly every name by its first letters.
constexpr bool may_be_predefined(std::string_view name) {
  return name.starts_with("GL_") || name.starts_with("__") || name == "VULKAN";
}

// `hash` is hash_text(name).
std::optional<MacroDefinition> predefined_macro(std::string_view name, uint32_t hash,
                                                const Language& language);

}  // namespace gliss::glsl
