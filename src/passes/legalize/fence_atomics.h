// Puts a memory barrier before each atomic operation that releases, and after each that acquires,
// for a language whose atomic functions order nothing.
#pragma once

#include "ir/module.h"

namespace gliss::passes {

void fence_atomics(ir::Module& module);

}  // namespace gliss::passes
