// Gives specialisation constants their default values for good, where a language needs a number as
// it is translated.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "ir/module.h"
#include "passes/legalize/refusal.h"

namespace gliss::passes {

struct FixedConstant {
  uint32_t id = 0;
  std::string name;
};

// Turns each of `values` into a plain constant, along with the specialisation constants that it is
// made from and all that share an id with those. Gives the ones that had an id.
std::vector<FixedConstant> fix_constants(ir::Module& module, std::span<const ir::Value> values,
                                         const Refusal& refuse);

}  // namespace gliss::passes
