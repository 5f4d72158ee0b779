// Finds an earlier instruction that computes the same value as a given one.
//
// Visit blocks in pre-order of the dominator tree. An entry whose block does not dominate the
// current one is then of no more use, so the table needs no scopes.
#pragma once

#include <cstdint>

#include "base/hash_slots.h"
#include "ir/cfg.h"
#include "ir/module.h"
#include "ir/value_map.h"

namespace gliss::passes {

using ir::Op;
using ir::Value;

class ValueNumbers {
 public:
  // How far an instruction's result holds.
  enum class Reach : uint8_t { Dominated, Stretch };

  ValueNumbers(const ir::Module& module, const ir::Cfg& cfg) : module_(module), cfg_(cfg) {}

  // Call this at each block, and wherever the set of active invocations may change.
  void begin_stretch() { ++stretch_; }
  // The twin of `value`. If there is none, gives null and remembers `value`.
  Value find_or_add(Value value, Reach reach);

 private:
  struct Slot {
    Value value;
    uint32_t hash = 0;
    uint32_t stretch = 0;
  };

  const ir::Module& module_;
  const ir::Cfg& cfg_;
  HashSlots<Slot> slots_;
  uint32_t stretch_ = 0;
};

}  // namespace gliss::passes
