// What one use of a macro becomes.
#pragma once

#include <string>

#include "ide/analyzed_shader.h"

namespace gliss::ide {

// The tokens that the parser got in place of the name and its arguments. Empty if it got none, as
// for a use in a directive.
//
// The preprocessor runs again for this, since recording every expansion would tax each token of
// each compilation.
std::string expansion_of(const AnalyzedShader& shader, const File& file, TokenId name,
                         bool takes_arguments);

}  // namespace gliss::ide
