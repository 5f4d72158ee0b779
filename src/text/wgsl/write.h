// The back end for WGSL, for WebGPU.
#pragma once

#include <string>

#include "text/common/translation.h"

namespace gliss::text {

// Abandons the compilation, with the reason reported, if the language cannot say what the shader
// does.
std::string write_wgsl(Translation& translation);

}  // namespace gliss::text
