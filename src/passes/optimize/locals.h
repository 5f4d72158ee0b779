// The local variables of a function that are only ever loaded and stored, whole or in parts, with
// the instructions that do so. Building it flattens their access chains, so each has the variable
// itself as its base.
#pragma once

#include <cstdint>
#include <vector>

#include "ir/value_map.h"
#include "passes/optimize/context.h"

namespace gliss::passes {

struct LocalUse {
  // A load, a store or an access chain.
  Value instruction;
  // Grows along the function's blocks and instructions.
  uint32_t position = 0;
};

struct Locals {
  Locals(Context& context, Value function);

  // Erases a variable that nothing loads or stores any more, with its access chains.
  void erase(ir::Module& module, Value variable) const;

  // Some may since have been erased.
  std::vector<Value> variables;
  ir::ValueLists<LocalUse> uses;
  // The DebugDeclare of a variable.
  ir::ValueMap<Value> declarations;
  uint32_t instruction_count = 0;
};

// Which argument of a DebugDeclare is the variable.
inline constexpr size_t kDeclaredVariable = 1;

// What a DebugDeclare names. Null for any other instruction.
Value declared_variable(const ir::Module& module, Value declaration);

Value add_local(Context& context, Value function, Value type, Value initializer = {});

}  // namespace gliss::passes
