// Gives each descriptor of a program its binding, the same in every stage that declares its name:
// the one that the source wrote or else the lowest that is free, from the base for its kind.
//
// OpenGL numbers textures, images, buffers and counters apart and lets samplers share a unit, where
// Vulkan has one range for all. So in a shader for OpenGL, the second to want a number moves like
// one that has none, and the interface's `gl_binding` keeps what was written.
#pragma once

#include <cstdint>

#include "passes/program.h"

namespace gliss::passes {

// In which order the descriptors without a binding get theirs.
enum class BindingOrder : uint8_t {
  // Those that the shader uses, then the others. Hosts depend on the numbers that glslc gives.
  Glslc,
  // The default uniform block, then stage by stage in order of declaration.
  Declaration,
};

void assign_bindings(const Program& program, BindingOrder order);

}  // namespace gliss::passes
