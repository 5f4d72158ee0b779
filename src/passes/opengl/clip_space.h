// Changes gl_Position where it leaves a vertex, tessellation evaluation or geometry shader. The
// shader itself never sees the change, however it reads and writes the position.
#pragma once

#include "ir/module.h"

namespace gliss::passes {

struct ClipSpaceChange {
  bool negates_y = false;
  // From -w..w to 0..w.
  bool halves_depth = false;
};

void change_clip_space(ir::Module& module, ClipSpaceChange change);

}  // namespace gliss::passes
