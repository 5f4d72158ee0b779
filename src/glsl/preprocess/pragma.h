// The pragmas that gliss knows. GLSL has all others ignored.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "gliss/stage.h"
#include "glsl/preprocess/context.h"
#include "glsl/preprocess/token.h"

namespace gliss::glsl {

// What a pragma asks of the preprocessor itself.
struct PragmaEffect {
  bool is_once = false;
  std::optional<Stage> stage;
};

bool is_known_pragma(std::string_view name);

// `line` holds what follows the word `pragma`, through the EndOfInput at the end of the line.
PragmaEffect apply_pragma(const PreprocessContext& context, std::span<const Token> line,
                          bool is_in_braces);

// The stage of the first line that looks like `#pragma shader_stage(...)`, be it in a comment or a
// skipped group.
std::optional<Stage> guess_stage_pragma(std::string_view text);

}  // namespace gliss::glsl
