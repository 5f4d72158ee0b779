// The bindings and offsets of atomic counters (GLSL 4.60 section 4.4.6).
#pragma once

#include "glsl/check/context.h"

namespace gliss::glsl {

// Settles the counter's binding and offset, and reports an overlap.
void place_counter(Context& context, VariableId variable);

// `layout(binding = B, offset = N) uniform atomic_uint;`
void set_counter_offset(Context& context, uint32_t binding, uint32_t offset);

}  // namespace gliss::glsl
