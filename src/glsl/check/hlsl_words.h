// GLSL's words for HLSL's types and functions, for those who write both or port a shader.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gliss::glsl {

struct GlslEquivalent {
  std::string text;
  // Whether the text can take the word's place with nothing else changed.
  bool is_replacement = true;
};

std::optional<GlslEquivalent> glsl_for_hlsl(std::string_view word);

}  // namespace gliss::glsl
