// Walks over the instructions in blocks.
#pragma once

#include "ir/module.h"

namespace gliss::ir {

// Visits each instruction in the blocks of a function. `visit` may erase it, or insert before it.
template <typename Visit>
void for_each_instruction(const Module& module, Value function, const Visit& visit) {
  for (const Value block : module.blocks(function)) {
    for (const Value instruction : module.instructions(block)) {
      visit(instruction);
    }
  }
}

// The same for every function.
template <typename Visit>
void for_each_instruction(const Module& module, const Visit& visit) {
  for (const Value function : module.functions()) {
    for_each_instruction(module, function, visit);
  }
}

}  // namespace gliss::ir
