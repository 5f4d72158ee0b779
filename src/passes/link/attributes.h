// The two ends of an OpenGL program, where the host has a say in the locations: the attributes of
// its vertex shader and the outputs of its fragment shader. These come before assign_locations(),
// in this order, and leave other stages as they are.
#pragma once

#include "gliss/link.h"
#include "passes/program.h"

namespace gliss::passes {

// Gives the locations that the options name to the variables that have none.
void bind_locations(const Program& program, StageModule& stage, const LinkOptions& options);

// In OpenGL a dvec3 or dvec4 attribute takes one location, and in Vulkan two. If that makes two
// attributes overlap, each moves up by one for every such vector below it.
void spread_double_attributes(const Program& program, StageModule& stage);

// In OpenGL, what is not active takes no location. If there is no room for all, this removes those
// that are not used and have no location yet.
void drop_inactive_attributes(const Program& program, StageModule& stage);

}  // namespace gliss::passes
