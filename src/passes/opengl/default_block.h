// Gathers the values among the loose uniforms of all stages into one block, which each stage that
// has any then declares whole.
//
//   uniform bool lit; uniform mat3 tilt;  ->  uniform gl_DefaultUniformBlock { uint lit; mat3 tilt;
//   };
//
// The layout is std140, or std430 if the options put the block in a buffer or in push constants.
// Needs split_descriptors(), and that uniforms of one name have one type.
#pragma once

#include "passes/program.h"

namespace gliss::passes {

void gather_default_block(const Program& program);

}  // namespace gliss::passes
