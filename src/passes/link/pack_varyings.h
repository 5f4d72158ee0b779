// OpenGL counts the components of active varyings, and Vulkan the locations of all. Where those of
// an OpenGL program would pass the 16 locations that every Vulkan device has, this:
//
// 1. Removes those that the next stage does not use.
// 2. Splits arrays, matrices, structs and three-component vectors, if packing alone is too little,
//    and removes the parts of them that the next stage does not read.
// 3. Lets those of one scalar type and interpolation share locations.
//
// A program that fits keeps whole locations, which tools read more easily. A varying that has a
// location stays as it is. Comes before assign_locations(), which places what this leaves.
#pragma once

#include "passes/program.h"

namespace gliss::passes {

// `consumer` is null if only transform feedback takes the outputs.
void pack_varyings(const Program& program, StageModule& producer, StageModule* consumer);

}  // namespace gliss::passes
