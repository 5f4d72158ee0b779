// Works out the capabilities and extensions that a module needs.
#pragma once

#include <span>

#include "ir/module.h"

namespace gliss::binary {

// What the module declares, and what its entry points, its functions and `globals` need. `globals`
// is everything that is written at module scope, with each type after the types within it.
ir::Requirements derive_requirements(const ir::Module& module, std::span<const ir::Value> globals);

}  // namespace gliss::binary
