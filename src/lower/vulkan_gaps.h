// What a shader for OpenGL may do, but neither Vulkan nor the OpenGL passes can express.
#pragma once

#include "base/diagnostics.h"
#include "glsl/tree/shader.h"

namespace gliss::lower {

// Reports each such declaration and abandons the compilation, or does nothing.
void refuse_what_vulkan_lacks(const glsl::Shader& shader, Diagnostics& diagnostics);

}  // namespace gliss::lower
