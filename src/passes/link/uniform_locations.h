// For an OpenGL target, gives a location to each uniform outside a block that has none, in order of
// declaration. Uniforms of one name get the same in every stage.
#pragma once

#include "passes/program.h"

namespace gliss::passes {

void assign_uniform_locations(const Program& program);

}  // namespace gliss::passes
