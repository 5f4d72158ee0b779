// What an instruction does besides computing its result from its operands. One with no effects may
// be removed, merged with its twin, or moved anywhere that its operands reach.
#pragma once

#include <cstdint>

#include "base/flags.h"
#include "ir/module.h"

namespace gliss::ir {

enum class Effect : uint8_t {
  // The result depends on memory that can change: what an operand points at, or a storage image.
  ReadsMemory,
  // It may change what an operand points at, or a storage image.
  WritesMemory,
  // It may read or change memory that no operand names, or makes other invocations' writes visible.
  // Function variables are safe from it unless an operand points at them.
  Clobbers,
  // It must run even if its result is unused, and in its order among others of its kind.
  MustKeep,
  // The result depends on which invocations run it together, as with derivatives and subgroup
  // operations. It must not move to another block or merge with a twin from one.
  Convergent,
  // Its position is part of its meaning, and twins are distinct: phis, variables, OpSampledImage,
  // merges, terminators and debug instructions.
  Pinned,
};
using Effects = Flags<Effect, uint8_t>;

// An instruction that the table does not know has every effect. A call is not looked into. A load
// with the Volatile operand is MustKeep, but the Volatile and Coherent decorations of what it reads
// are for the caller to look up.
Effects effects(const Module& module, Value value);

}  // namespace gliss::ir
