// The `invert_y` option.
#pragma once

#include "lower/context.h"

namespace gliss::lower {

// Negates gl_Position.y where the position leaves the shader: before each return of the entry
// point, or around each vertex that a geometry shader emits. The shader itself never sees the
// change, however it reads and writes the position. Call once every function is lowered.
void invert_position_y(Context& context, Value entry_point);

}  // namespace gliss::lower
