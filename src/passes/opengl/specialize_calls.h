// Copies each function for each uniform that it is given by reference and that a later pass will
// take apart: structs and arrays that hold samplers, and atomic counters.
//
// Needs split_copies(). Afterwards every pointer into such a uniform comes straight from its
// variable.
#pragma once

#include "passes/program.h"

namespace gliss::passes {

void specialize_calls(const Program& program, StageModule& stage);

}  // namespace gliss::passes
