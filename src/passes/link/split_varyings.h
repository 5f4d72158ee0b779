// Replaces a varying by one variable for each of its scalars, so that arrays, matrices, structs and
// three-component vectors leave no gaps when they are packed.
//
//   out float weights[2];  ->  float weights[2];  out float `weights.0`, `weights.1`;
//
// The shader goes on using the variable, which is now private. Inputs are copied to it at the
// start, and outputs from it at each vertex. A scalar of an input that no access can reach gets no
// variable.
#pragma once

#include "passes/link/varyings.h"

namespace gliss::passes {

// False where a copy would not do: for what the invocations of a patch share, what transform
// feedback captures, and an input that is interpolated anew.
bool can_split(StageModule& stage, const Varying& varying);

// Adds records to the interface, so `source` is no longer valid in any Varying of the stage.
void split_into_scalars(StageModule& stage, std::span<const Varying> varyings);

}  // namespace gliss::passes
