// Gives a location to each input, output and tile image of a program that has none. Between two
// stages, variables of one name get one location. gl_Vertex and the other attributes of the
// compatibility profile get their customary ones.
#pragma once

#include <cstdint>

#include "passes/program.h"

namespace gliss::passes {

enum class LocationOrder : uint8_t {
  // For one shader, as glslc does it: in order of declaration, each after the one before.
  Glslc,
  // The lowest that are free. Between stages, in the order that the earlier one declares them.
  Declaration,
  // The same, but between stages in alphabetical order. OpenGL matches varyings by name, so stages
  // that declare the same ones must agree even if they are compiled apart.
  Alphabetical,
};

// Far more than any device has.
inline constexpr uint64_t kMaxLocations = 1 << 16;

void assign_locations(const Program& program, LocationOrder order);

}  // namespace gliss::passes
