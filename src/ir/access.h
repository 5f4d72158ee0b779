// What a pointer points into.
#pragma once

#include "base/small_vector.h"
#include "ir/module.h"

namespace gliss::ir {

constexpr bool is_access_chain(Op op) {
  return op == Op::AccessChain || op == Op::InBoundsAccessChain;
}

struct Access {
  // The first pointer on the way back that is no access chain or copy: usually a variable or a
  // parameter.
  Value root;
  // Those of all the chains, outermost first.
  SmallVector<Value> indices;
};

Access trace_access(const Module& module, Value pointer);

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
