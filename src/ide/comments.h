// The comment that documents a declaration.
#pragma once

#include <string>
#include <string_view>

#include "ide/analyzed_shader.h"

namespace gliss::ide {

// The lines directly above the declaration, or else the comment at the end of its line, without
// their markers. A function without one takes its prototype's, and an instance its block's.
std::string comment_of(const AnalyzedShader& shader, Entity entity);

// Whether only blanks stand before `offset` on its line.
bool starts_line(std::string_view text, size_t offset);
// Whether the text is only blanks and one line break.
bool is_one_line_break(std::string_view gap);

}  // namespace gliss::ide
