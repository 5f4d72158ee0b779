// Joins each block to its only predecessor, where that has no other successor and no construct
// needs the block as its merge block or continue target. A loop's header takes in its test.
#pragma once

#include "passes/optimize/context.h"

namespace gliss::passes {

void merge_blocks(Context& context, Value function);

}  // namespace gliss::passes
