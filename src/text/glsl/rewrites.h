// The passes that leave only what the printer can write.
#pragma once

#include "text/glsl/context.h"

namespace gliss::text::gl {

// Also fills in what the context says that the rewrites found.
void rewrite_for_glsl(Context& context);

// These two go last, since what they leave is no longer SPIR-V.

// Lets a store to several components of a vector be one assignment: `v.xz = x`.
void join_component_stores(Context& context);
// Passes arguments themselves in place of the variables that stand in for them in a call, since
// GLSL copies in and out by itself. Notes which parameters are read and written.
void pass_arguments_directly(Context& context);

}  // namespace gliss::text::gl
