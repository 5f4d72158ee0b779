// Geometry streams and transform feedback (GLSL 4.60 sections 4.4.2.1 and 4.4.2.3).
#pragma once

#include "glsl/check/context.h"

namespace gliss::glsl {

// Records the `xfb_buffer` and `xfb_stride` of a layout, whatever it stands on.
void declare_capture_buffer(Context& context, const Layout& layout, Span span);

// Gives an output its default stream and buffer, and checks what it and its members capture.
void place_output(Context& context, VariableId variable);

// Settles the strides.
void finish_transform_feedback(Context& context);

}  // namespace gliss::glsl
