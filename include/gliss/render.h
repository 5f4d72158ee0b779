// Diagnostics as text for people.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "gliss/diagnostic.h"
#include "gliss/export.h"

namespace gliss {

enum class RenderStyle : std::uint8_t {
  /// `FILE:LINE:COLUMN: error: TEXT`, then the source line with the range marked.
  Excerpts,
  /// The same, with a terminal's colour codes.
  ColoredExcerpts,
  /// `FILE:LINE: error: 'TOKEN' : TEXT`, the shape that tools written for glslc read.
  OneLine,
};

/// Each diagnostic with its notes, in whole lines. Control characters and bytes that are not UTF-8
/// are replaced, so the text is safe to print.
GLISS_API std::string render(std::span<const Diagnostic> diagnostics,
                             RenderStyle style = RenderStyle::Excerpts);

}  // namespace gliss
