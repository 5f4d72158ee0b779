// Remembers what was last loaded from or stored to each pointer, so that a load can reuse it and an
// overwritten store can go.
//
// Visit blocks in pre-order of the dominator tree. Every path from an access to one that it
// dominates then runs through blocks visited in between, unless it enters a loop. So one clock is
// enough: what was known still holds if nothing that may alias it has been written since.
//
// All buffers and images may alias each other, since two bindings may name the same memory.
#pragma once

#include <cstdint>
#include <vector>

#include "ir/effects.h"
#include "ir/value_map.h"
#include "passes/optimize/context.h"

namespace gliss::passes {

class KnownMemory {
 public:
  explicit KnownMemory(Context& context);

  void enter_loop() { writes_.note({Kind::Anything}, ++now_); }
  // The value that the load would give, or null.
  Value load(Value load);
  // Erases an earlier store that this one makes pointless.
  void store(Value store);
  // Any other instruction that touches memory.
  void touch(Value value, ir::Effects effects);

 private:
  enum class Kind : uint8_t { Local, Global, Buffers, AllButLocals, Anything };

  // Locals and globals are single variables that nothing else names.
  struct Region {
    Kind kind;
    Value variable;
  };

  // When each region was last read, or last written.
  class History {
   public:
    explicit History(ir::Scratch& scratch) : variables_(scratch) {}

    void note(Region region, uint32_t time);
    uint32_t latest_overlapping(Region region) const;

   private:
    ir::ValueMap<uint32_t> variables_;
    uint32_t buffers_ = 0;
    uint32_t all_but_locals_ = 0;
    uint32_t anything_ = 0;
    uint32_t latest_ = 0;
  };

  struct Access {
    Value instruction;
    Value value;
    uint32_t time = 0;
  };

  Region region_of(Value root) const;
  void note_barrier();
  void remember(Value pointer, Access access);

  Context& context_;
  const ir::Module& module_;
  History reads_;
  History writes_;
  // The latest access through each pointer. The first is none.
  std::vector<Access> accesses_;
  ir::ValueMap<uint32_t> access_of_;
  uint32_t now_ = 0;
};

}  // namespace gliss::passes
