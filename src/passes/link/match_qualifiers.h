// Makes the two sides of each varying agree as OpenGL asks, where Vulkan lets them differ.
//
//   invariant out float x;  flat in float x;  ->  invariant flat out;  invariant flat in
//
// The input says how the value is interpolated and the output whether it is invariant, so neither
// stage changes its meaning. An input that is used and is shorter than its output is refused.
#pragma once

#include "passes/program.h"

namespace gliss::passes {

void match_varying_qualifiers(const Program& program, StageModule& producer, StageModule& consumer);

}  // namespace gliss::passes
