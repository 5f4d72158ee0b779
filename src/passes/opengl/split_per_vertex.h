// Takes apart each gl_PerVertex block that has members of the compatibility profile, since a block
// of built-ins can hold nothing else. Each member that is used becomes a variable.
//
//   gl_in[i].gl_FrontColor  ->  gl_FrontColor[i]
#pragma once

#include "passes/program.h"

namespace gliss::passes {

void split_per_vertex_blocks(const Program& program, ir::Module& module);

}  // namespace gliss::passes
