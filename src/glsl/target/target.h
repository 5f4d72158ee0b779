// The rules that Vulkan and SPIR-V add to those of the language. A shader that passes them can be
// lowered, and after them only a limit on size refuses it.
//
// Rules about code hold for every function that the module is to have, dead branches included.
#pragma once

#include "base/diagnostics.h"
#include "gliss/options.h"
#include "glsl/tree/shader.h"

namespace gliss::glsl {

// The shader must be a whole stage, free of errors.
void check_target(const Shader& shader, const CompileOptions& options, Diagnostics& diagnostics);

// Whether it has rectangle textures, samplers in structs, or arrays of arrays of descriptors.
// Vulkan GLSL allows these too, and the OpenGL passes rewrite them.
bool has_descriptors_that_vulkan_lacks(const Shader& shader, bool keeps_uncalled);

}  // namespace gliss::glsl
