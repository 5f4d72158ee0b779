// Works out the capabilities and extensions that a module needs.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "ir/module.h"

namespace gliss::ir {

// Thrown when the module uses something that its version of SPIR-V cannot have by any extension.
struct VersionTooOld {
  std::string_view feature;
  uint32_t needed_minor = 0;
};

// What the module declares, and what its entry points, its functions and `globals` need. `globals`
// is everything that is written at module scope, with each type after the types within it.
Requirements derive_requirements(const Module& module, std::span<const Value> globals);

}  // namespace gliss::ir
