// Tells a host where the uniforms that it knows from OpenGL have gone.
#pragma once

#include "gliss/reflect.h"
#include "passes/program.h"

namespace gliss::passes {

// Fills in `gl_uniforms` and each `gl_binding` of the reflection of the stage's module. A uniform
// whose descriptor has been optimised away is left out.
void describe_gl_uniforms(const StageModule& stage, Reflection& reflection);

}  // namespace gliss::passes
