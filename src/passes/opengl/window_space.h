// Lets a fragment shader see the window coordinates of OpenGL.
//
// In a picture that is flipped, gl_FragCoord.y is taken from the uniform gl_FramebufferHeight,
// which this declares, and the Y of gl_SamplePosition, of dFdy and of interpolateAtOffset is
// mirrored. `pixel_center_integer` takes half a pixel off gl_FragCoord. Comes before
// split_descriptors().
#pragma once

#include "passes/program.h"

namespace gliss::passes {

void change_window_space(const Program& program, StageModule& stage);

}  // namespace gliss::passes
