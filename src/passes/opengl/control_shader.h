// Makes the tessellation control shader that OpenGL does without and Vulkan needs. It passes each
// vertex of the patch on, and takes the levels from GlState.
//
// A control shader's patch has a fixed size, and the host's may be any. So it has as many vertices
// as the evaluation shader can read, and gl_PatchVerticesIn travels beside them as a patch output.
#pragma once

#include "passes/program.h"

namespace gliss::passes {

// `control` comes as a second lowering of the evaluation shader, so that it has the same types.
// Comes before every other pass.
void supply_control_shader(const Program& program, StageModule& control, StageModule& evaluation);

}  // namespace gliss::passes
