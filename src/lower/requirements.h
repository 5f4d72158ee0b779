// The capabilities and extensions that the writer cannot derive from a module's contents.
#pragma once

#include "lower/context.h"

namespace gliss::lower {

// Declares what the source asks for outright, and says which of two equivalent SPIR-V extensions
// matches the GLSL extension that it enables.
void declare_requirements(Context& context);

// Whether buffers are in the StorageBuffer class even before SPIR-V 1.3. Cooperative types need it.
// As glslc, so does a shader with buffer references: every device that has them has the class, and
// 8-bit members then need one feature less.
bool has_types_for_storage_buffer_class(const glsl::Types& types);

}  // namespace gliss::lower
