// The edits of control flow that passes are built from. Each keeps blocks in structured order.
#pragma once

#include <span>
#include <vector>

#include "ir/control_flow.h"
#include "ir/module.h"
#include "ir/value_map.h"
#include "passes/optimize/context.h"

namespace gliss::passes {

inline bool has_one_block(const ir::Module& module, Value function) {
  return module.blocks(function).front() == module.blocks(function).back();
}

inline bool is_return(Op op) { return op == Op::Return || op == Op::ReturnValue; }

// Whether the instruction only leads from block to block.
inline bool is_structural(Op op) {
  return ir::is_merge(op) || op == Op::Branch || op == Op::BranchConditional || op == Op::Switch ||
         op == Op::Unreachable;
}

// The only block that the terminator of `block` can go to, or null.
Value certain_successor(const ir::Module& module, Value block);

// Of a run of blocks. Debug instructions do not count, so that they change no decision.
uint64_t count_instructions(const ir::Module& module, Value first, Value last);

// Each replaces the terminator. Only the first leaves a merge instruction in place.
void set_branch(ir::Module& module, Value block, Value target);
void set_plain_branch(ir::Module& module, Value block, Value target);
// Heads a construct that runs once, and that any block in it can leave by branching to `merge`.
void set_one_trip_header(Context& context, Value block, Value body, Value merge);

void add_selection_merge(ir::Module& module, Value block, Value merge);
Value add_block_after(ir::Module& module, Value position);
// Leaves `block` with nothing but this terminator.
void reset_block(ir::Module& module, Value block, Op terminator, ir::Operands operands);
// Erases the blocks that lie strictly between the two.
void erase_blocks_between(ir::Module& module, Value first, Value last);

// Replaces the terminator of `block` with all of `successor`, which must have no phis, and to which
// nothing else may branch. Commit phis afterwards.
void absorb_block(Context& context, Value block, Value successor);

// Splits blocks, and then repairs in one sweep what all the splits have broken.
class BlockSplitter {
 public:
  explicit BlockSplitter(Context& context) : context_(context), last_parts_(context.scratch) {}

  // Moves `first` and all that follows it to a new block. The old block is left with a branch to
  // the new one.
  Value split_before(Value first);
  // Renames the predecessors in phis, and copies each OpSampledImage to the blocks that use it.
  // Needs the function committed.
  void finish(Value function);

 private:
  void repair(Value value);

  Context& context_;
  // The block that now has a split block's original terminator.
  ir::ValueMap<Value> last_parts_;
  bool has_split_ = false;
};

// Copies runs of blocks.
class BlockCloner {
 public:
  explicit BlockCloner(Context& context) : module_(context.module), copies_(context.scratch) {}

  // Forgets earlier copies and substitutes.
  void clear() { copies_.clear(); }
  // Makes copies use `substitute` for `value`, which is then not copied.
  void substitute(Value value, Value substitute) { copies_.set(value, substitute); }
  // The copy or substitute, or else the value itself.
  Value operator[](Value value) const {
    const Value copy = copies_[value];
    return copy ? copy : value;
  }

  // The new blocks are in no function. The span lasts until the next call.
  std::span<const Value> clone(Value first, Value last);

 private:
  ir::Module& module_;
  ir::ValueMap<Value> copies_;
  std::vector<Value> blocks_;
};

}  // namespace gliss::passes
