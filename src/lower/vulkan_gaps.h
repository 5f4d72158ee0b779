// What GLSL allows but Vulkan lacks.
#pragma once

#include "base/diagnostics.h"
#include "glsl/tree/shader.h"

namespace gliss::lower {

// Reports each declaration that the OpenGL passes cannot rewrite either, and if there is one
// abandons the compilation.
void refuse_what_vulkan_lacks(const glsl::Shader& shader, Diagnostics& diagnostics);

// Whether it has rectangle textures, samplers in structs, or arrays of arrays of descriptors.
// Vulkan GLSL allows these too, and the OpenGL passes rewrite them.
bool has_descriptors_that_vulkan_lacks(const glsl::Shader& shader, bool keeps_uncalled);

}  // namespace gliss::lower
