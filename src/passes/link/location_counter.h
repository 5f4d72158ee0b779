// How the type of an input or output fills locations and their components.
#pragma once

#include <cstdint>

#include "passes/program.h"
#include "reflect/defaults.h"

namespace gliss::passes {

class LocationCounter {
 public:
  explicit LocationCounter(const ir::Module& module) : module_(module), defaults_(module) {}

  uint64_t count(ir::Value type);
  // A bit for each component that the type takes in the location that is `offset` past its first.
  uint32_t components(ir::Value type, uint64_t offset);

 private:
  const ir::Module& module_;
  reflection::Defaults defaults_;
  IdMap<ir::Instruction, uint64_t> counts_;
};

}  // namespace gliss::passes
