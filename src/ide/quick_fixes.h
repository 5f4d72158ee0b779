// Turns the remedies that the checker gave a report into edits of the text.
#pragma once

#include <vector>

#include "base/diagnostics.h"
#include "ide/analyzed_shader.h"

namespace gliss::ide {

std::vector<QuickFix> quick_fixes(const AnalyzedShader& shader, const Report& report);

}  // namespace gliss::ide
