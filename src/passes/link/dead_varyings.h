// Takes out what one stage of a linked program declares and the other has no use for. Both need
// assign_locations().
#pragma once

#include "passes/program.h"

namespace gliss::passes {

// An input that the stage before does not write is removed, or if it is used, reads zero.
void zero_unwritten_inputs(const Program& program, StageModule& producer, StageModule& consumer);

// Makes private the inputs that `consumer` never uses, and the outputs of `producer` that nothing
// reads or captures, so that the optimiser drops what computes them. Finds most if `consumer` has
// been optimised. The outputs of tessellation control and mesh shaders stay, since their
// invocations share them.
void remove_dead_outputs(const Program& program, StageModule& producer, StageModule& consumer);

}  // namespace gliss::passes
