// What OpenGL does with the compatibility outputs of the last stage before the rasteriser.
#pragma once

#include "passes/program.h"

namespace gliss::passes {

// Writes gl_ClipDistance[i] = dot(gl_ClipVertex, gl_ClipPlane[i]), and declares that uniform. A
// plane of zeros clips nothing. Needs split_per_vertex_blocks(), and comes before
// split_descriptors().
void clip_by_planes(const Program& program, StageModule& stage);

// Clamps the front and back colours to 0..1, as OpenGL does by default.
void clamp_vertex_colors(ir::Module& module);

}  // namespace gliss::passes
