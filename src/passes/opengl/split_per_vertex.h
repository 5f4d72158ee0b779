// Takes apart blocks of built-ins, such as gl_PerVertex. Each member that is used becomes a
// variable.
//
//   gl_in[i].gl_FrontColor  ->  gl_FrontColor[i]
#pragma once

#include "passes/program.h"

namespace gliss::passes {

// Those that have members of the compatibility profile, since in SPIR-V a block of built-ins can
// hold nothing else.
void split_per_vertex_blocks(const Program& program, StageModule& stage);

// Those of two stages that do not have the same members, as when only one redeclares the block.
// Vulkan matches blocks as a whole, but single built-ins one by one.
void match_per_vertex_blocks(const Program& program, StageModule& producer, StageModule& consumer);

}  // namespace gliss::passes
