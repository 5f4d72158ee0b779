// What OpenGL does with the outputs of the last stage before the rasteriser.
#pragma once

#include "passes/program.h"

namespace gliss::passes {

// Writes gl_ClipDistance[i] = dot(gl_ClipVertex, gl_ClipPlane[i]), and declares that uniform. A
// plane of zeros clips nothing. Needs split_per_vertex_blocks(), and comes before
// split_descriptors().
void clip_by_planes(const Program& program, StageModule& stage);

// Clamps the front and back colours to 0..1, as OpenGL does by default.
void clamp_vertex_colors(ir::Module& module);

// Vulkan clips by every distance that is written, so this writes 0 to those that
// GlState::ClipDistanceMask leaves out. Comes after clip_by_planes().
void mask_clip_distances(ir::Module& module);

// Vulkan takes a point's size only from the shader. One that may draw points gets
// GlState::FixedPointSize if it writes no size, or if GlState::ProgramPointSize is off.
void supply_point_size(const Program& program, StageModule& stage);

// Under GlState::VertexProgramTwoSide, a back face reads the back colours. Needs
// split_per_vertex_blocks() on both stages.
void select_face_colors(const Program& program, StageModule& producer, StageModule& consumer);

}  // namespace gliss::passes
