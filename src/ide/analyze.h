#pragma once

#include <span>

#include "gliss/analysis.h"

namespace gliss::ide {

// The same shader, with these edits made to its files. They are in order, and do not overlap.
Analysis analyze_edited(const AnalyzedShader& shader, std::span<const TextEdit> edits);

}  // namespace gliss::ide
