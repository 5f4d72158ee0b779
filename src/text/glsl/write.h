// The back end for GLSL and ESSL, for OpenGL.
#pragma once

#include <string>

#include "text/common/translation.h"

namespace gliss::text {

// Abandons the compilation, with the reason reported, if the language cannot say what the shader
// does.
std::string write_glsl(Translation& translation);

}  // namespace gliss::text
