// Removes the inputs that a stage never uses, and makes the outputs of the stage before it private
// where nothing reads or captures them, so that the optimiser drops what computes them.
//
// Needs assign_locations(). Finds most if `consumer` has been optimised. The outputs of
// tessellation control and mesh shaders stay, since their invocations share them.
#pragma once

#include "passes/opengl/program.h"

namespace gliss::passes {

void remove_dead_outputs(StageModule& producer, StageModule& consumer);

}  // namespace gliss::passes
