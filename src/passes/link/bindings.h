// Gives each descriptor of a program a binding, the same in every stage that declares its name.
//
// A binding that the source wrote stays if it can. OpenGL numbers textures, images, buffers and
// counters apart and lets samplers share a unit, so there the second to want a number moves, like
// those without one, to the lowest that is free. `gl_bindings` keeps what was written.
#pragma once

#include "passes/program.h"

namespace gliss::passes {

void assign_bindings(const Program& program);

}  // namespace gliss::passes
