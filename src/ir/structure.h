// The nesting of a function's constructs (SPIR-V 2.11), found in one walk over its blocks. It is a
// snapshot: build another after changing branches or blocks.
//
// Between passes, blocks are in structured order: each construct is one run of blocks that starts
// with its header, ends with its continue construct, and is followed by its merge block.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "ir/module.h"
#include "ir/value_map.h"

namespace gliss::ir {

// Puts blocks in structured order, and erases those that no branch or merge instruction leads to.
// Phis may go on naming them until fold_branches() has run.
void sort_blocks(Module& module, Scratch& scratch, Value function);

class Structure {
 public:
  struct Block {
    Value label;
    // The headers of the innermost construct, and of the innermost loop or switch, around the
    // block. A header is not around itself.
    Value construct;
    Value breakable;
    // The header that names this block as its merge block or as its continue target.
    Value merge_of;
    Value continue_of;
    // The live blocks that branch here, counting each once, and the last of them.
    uint32_t predecessor_count = 0;
    Value last_predecessor;
    uint32_t depth = 0;
    // Whether branches lead here from the entry. Other blocks have their construct only if a live
    // header names them.
    bool is_live = false;
    bool is_in_continue = false;
  };

  Structure(const Module& module, Scratch& scratch, Value function);

  std::span<const Block> blocks() const { return std::span(blocks_).subspan(1); }
  // An erased block gives one that is not live.
  const Block& operator[](Value label) const { return blocks_[positions_[label]]; }
  uint32_t position(Value label) const { return positions_[label]; }

 private:
  Block& at(Value label) { return blocks_[positions_[label]]; }
  void spread_from(const Module& module, const Block& block);

  ValueMap<uint32_t> positions_;
  std::vector<Block> blocks_;
};

}  // namespace gliss::ir
