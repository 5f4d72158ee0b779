// The capabilities and extensions that the writer cannot derive from a module's contents.
#pragma once

#include "lower/context.h"

namespace gliss::lower {

// Declares what the source asks for outright, and says which of two equivalent SPIR-V extensions
// matches the GLSL extension that it enables.
void declare_requirements(Context& context);

// Whether the source asks for the Vulkan memory model, or uses a type that exists only under it.
bool starts_in_vulkan_memory_model(const glsl::Shader& shader);

// Cooperative matrices and vectors need the Vulkan memory model and the StorageBuffer class.
bool has_cooperative_types(const glsl::Types& types);

}  // namespace gliss::lower
