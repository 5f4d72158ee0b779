// Gives each sampler and image in a uniform struct a variable of its own, and makes each array of
// arrays of descriptors a plain array, since Vulkan has neither.
//
//   uniform Layer { vec2 shift; sampler2D maps[3]; } layers[2];   layers[i].maps[j]
//   uniform sampler2D `layers.maps`[6];                           `layers.maps`[i * 3 + j]
//
// Needs specialize_calls(). Records every loose uniform in `loose_uniforms`, and leaves the
// variable of one that also holds values for gather_default_block().
#pragma once

#include "passes/program.h"

namespace gliss::passes {

void split_descriptors(const Program& program, StageModule& stage);

}  // namespace gliss::passes
