// Keeps samplers out of the local copies that the lowering makes of a parameter that is changed.
//
//   vec4 shade(Layer layer) { layer.shift *= 2.0; return texture(layer.map, layer.shift); }
//
// Only the values of such a struct can change. So the copy holds those, and its samplers are read
// through the pointer that it was made from. A function that is given the copy is given both.
#pragma once

#include "passes/program.h"

namespace gliss::passes {

void split_copies(const Program& program, StageModule& stage);

}  // namespace gliss::passes
