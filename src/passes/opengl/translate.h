// The passes that make the modules of a program valid for Vulkan, as a plain list of calls. See
// docs/opengl.md.
#pragma once

#include "passes/program.h"

namespace gliss::passes {

// Whether the options allow loose uniforms, or add one.
bool needs_translation(const CompileOptions& options);

void translate(const Program& program);

}  // namespace gliss::passes
