// Lets a fragment shader see the window coordinates of OpenGL.
//
// Where gl_FragCoord counts from the image's last row, its y is taken from the uniform
// gl_FramebufferHeight, which this declares. In a picture that is flipped, the Y of
// gl_SamplePosition, of dFdy and of interpolateAtOffset is mirrored. `pixel_center_integer` takes
// half a pixel off gl_FragCoord. Comes before split_descriptors().
#pragma once

#include "passes/program.h"

namespace gliss::passes {

// Which of OpenGL's rows is the first of the image.
enum class FirstRow : uint8_t { Unknown, Bottom, Top };

struct WindowSpaceChange {
  FirstRow first_row = FirstRow::Unknown;
  bool flips_point_coord = false;
};

void change_window_space(StageModule& stage, WindowSpaceChange change);

}  // namespace gliss::passes
