// Makes private the inputs that a stage never uses, and the outputs of the stage before it that
// nothing reads or captures, so that the optimiser drops what computes them.
//
// Needs assign_locations(). Finds most if `consumer` has been optimised. The outputs of
// tessellation control and mesh shaders stay, since their invocations share them.
#pragma once

#include "passes/program.h"

namespace gliss::passes {

void remove_dead_outputs(StageModule& producer, StageModule& consumer);

}  // namespace gliss::passes
