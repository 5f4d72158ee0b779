// Takes out of a fragment shader's inputs the components that need not be interpolated: those that
// it never reads, those that are constants, and those that another input also has.
//
//   uv = vec4(p.xy, 0, 1); at = p.yx;  ->  uv = p.xy;  and the fragment shader makes the rest
//
// A varying keeps its location, and goes if nothing is left of it. Both stages should have been
// optimised, and need to be again if this returns true.
#pragma once

#include "passes/program.h"

namespace gliss::passes {

bool narrow_varyings(const Program& program, StageModule& producer, StageModule& consumer);

}  // namespace gliss::passes
