// The inputs or outputs of a stage that have locations, or need them.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "passes/link/number_space.h"
#include "passes/program.h"

namespace gliss::passes {

struct Varying {
  ir::Value variable;
  // Lasts until a record is added to the module's interface.
  const ir::InterfaceVariable* source = nullptr;
  // Whether the code that is left in the module names it.
  bool is_used = false;
  // What one vertex and one view have of it.
  ir::Value type;
  uint64_t location_count = 0;
  // Empty until it has a location.
  std::vector<NumberRange> ranges;

  // What it is matched by in the next or the previous stage.
  std::string_view link_name() const;
};

// In order of declaration, without the built-ins of SPIR-V.
std::vector<Varying> varyings_of(const Program& program, StageModule& stage,
                                 spirv::StorageClass storage);

// The locations that these have.
NumberSpace locations_taken_by(std::span<const Varying> varyings);

}  // namespace gliss::passes
