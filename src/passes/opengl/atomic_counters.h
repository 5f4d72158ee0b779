// Moves the atomic counters of each binding into a storage buffer, at their offsets.
//
//   layout(binding = 2, offset = 4) uniform atomic_uint hits;
//   layout(binding = 2) buffer gl_AtomicCounterBlock_2 { layout(offset = 4) uint hits; };
//
// Needs specialize_calls(). Comes after gather_default_block(), and adds to `loose_uniforms`.
#pragma once

#include "passes/program.h"

namespace gliss::passes {

void move_atomic_counters(const Program& program, StageModule& stage);

}  // namespace gliss::passes
