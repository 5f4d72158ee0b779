// Tells a host where the uniforms that it knows from OpenGL have gone.
#pragma once

#include <vector>

#include "gliss/reflect.h"
#include "ir/layout.h"

namespace gliss::reflection {

// Adds an entry for each name that glGetUniformLocation takes, from the module's `loose_uniforms`.
// A uniform whose descriptor has been optimised away is left out.
void describe_moved_uniforms(const ir::Module& module, ir::Layouts& layouts,
                             std::vector<GlUniform>& list);

}  // namespace gliss::reflection
