// Carries over to the IR what the checker knows of each input, output and resource.
#pragma once

#include "lower/context.h"

namespace gliss::lower {

// Fills in Module::interface. Call it last, when every variable has been declared.
void describe_interface(Context& context);

// Asserts that the tree's sizes, by which the checker judged the shader, are those of the IR, by
// which the passes number it and reflection describes it. Needs describe_interface().
void assert_same_sizes(Context& context);

}  // namespace gliss::lower
