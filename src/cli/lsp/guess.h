// What a shader's name and text suggest, where no build says how it is compiled.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gliss/options.h"

namespace gliss::cli::lsp {

// The rest of each line that holds this directive, be it in a comment.
std::vector<std::string_view> directive_lines(std::string_view text, std::string_view directive);
bool has_word(std::string_view text, std::string_view word);

// By an extension that some tool gives one stage, such as `.frag` or `.fs`.
std::optional<Stage> stage_by_extension(std::string_view name);
// Failing that, by the words that only some stages have, and by the rest of the name.
Stage guess_stage(std::string_view name, std::string_view text);

// Whether the file cannot be compiled by itself, and so is most likely included by another.
bool looks_like_header(std::string_view name, std::string_view text);

// The ways in which it may be meant, the likeliest first: for Vulkan, for OpenGL, or both.
std::vector<CompileOptions> guess_options(std::string_view text);

}  // namespace gliss::cli::lsp
