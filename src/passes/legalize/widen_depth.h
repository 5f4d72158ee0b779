// Moves the depth of gl_Position from Vulkan's range, 0 to w, into OpenGL's, -w to w, where a
// vertex leaves the shader. The shader itself never sees the change.
#pragma once

#include "ir/module.h"

namespace gliss::passes {

void widen_depth(ir::Module& module);

// The way back, for the positions that a stage reads from one that was translated apart from it.
// That stage could not know that it was not the last. Needs each to be loaded by itself, from a
// variable of its own.
void narrow_input_depth(ir::Module& module);

}  // namespace gliss::passes
