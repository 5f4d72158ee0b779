// Makes transform feedback capture what OpenGL would, and lists that in the interface's `captures`.
//
// Vulkan captures only whole variables and members that have an offset, and sees the built-ins as
// the rasteriser does. So a part of a variable, and any built-in, is copied to outputs of its own:
//
//   "trail[2]"  ->  layout(xfb_offset = 0) out vec3 copy;  copy = trail[2];
//
// Comes after clamp_vertex_colors(), and before the passes that change the position, the clip
// distances and the point size.
#pragma once

#include "gliss/link.h"
#include "passes/program.h"

namespace gliss::passes {

// As in OpenGL, the names count only if the shader has no xfb layouts.
void capture_outputs(const Program& program, StageModule& stage, const FeedbackVaryings& varyings);

}  // namespace gliss::passes
