#include "ir/structure.h"

#include <algorithm>

#include "ir/control_flow.h"

namespace gliss::ir {
namespace {

// A search that finishes with a header's merge block and continue target before it enters the
// construct.
std::vector<Value> structured_post_order(const Module& module, Value function, ValueSet& reached) {
  struct Step {
    Value block;
    bool is_leaving;
  };
  std::vector<Value> order;
  std::vector<Step> steps{{module.entry_block(function), false}};
  const auto plan = [&](Value block) {
    if (block && !reached.has(block)) {
      steps.push_back({block, false});
    }
  };
  while (!steps.empty()) {
    const Step step = steps.back();
    steps.pop_back();
    if (step.is_leaving) {
      order.push_back(step.block);
    } else if (reached.add(step.block)) {
      steps.push_back({step.block, true});
      for_each_successor(module, step.block, plan);
      plan(continue_target(module, step.block));
      plan(merge_block(module, step.block));
    }
  }
  return order;
}

void place_in(const Structure::Block& surroundings, Structure::Block& block) {
  block.construct = surroundings.construct;
  block.breakable = surroundings.breakable;
  block.depth = surroundings.depth;
  block.is_in_continue = surroundings.is_in_continue;
}

}  // namespace

void sort_blocks(Module& module, Scratch& scratch, Value function) {
  if (module.blocks(function).front() == module.blocks(function).back()) {
    return;
  }
  ValueSet reached(scratch);
  const std::vector<Value> post_order = structured_post_order(module, function, reached);
  for (const Value block : module.blocks(function)) {
    if (reached.has(block)) {
      module.detach(block);
    } else {
      module.erase(block);
    }
  }
  for (const Value block : post_order) {
    module.prepend(function, block);
  }
}

Structure::Structure(const Module& module, Scratch& scratch, Value function) : positions_(scratch) {
  constexpr size_t kUsualBlockCount = 16;
  blocks_.reserve(kUsualBlockCount);
  blocks_.emplace_back();
  for (const Value label : module.blocks(function)) {
    positions_.set(label, static_cast<uint32_t>(blocks_.size()));
    blocks_.push_back({.label = label});
  }
  blocks_[1].is_live = true;
  for (const Block& block : blocks()) {
    if (block.is_live) {
      spread_from(module, block);
    }
  }
}

void Structure::spread_from(const Module& module, const Block& block) {
  Block inside = block;
  if (const Value merge = merge_instruction(module, block.label)) {
    Block& exit = at(Merge(module, merge).merge_block());
    place_in(block, exit);
    exit.merge_of = block.label;

    inside.construct = block.label;
    ++inside.depth;
    const bool is_loop = module.op(merge) == Op::LoopMerge;
    if (is_loop || module.op(module[merge].next) == Op::Switch) {
      inside.breakable = block.label;
    }
    if (is_loop) {
      Block& continuing = at(Merge(module, merge).continue_target());
      if (&continuing != &block) {
        place_in(inside, continuing);
        continuing.continue_of = block.label;
        continuing.is_in_continue = true;
      } else {
        inside.is_in_continue = true;
      }
    }
  }
  for_each_successor(module, block.label, [&](Value label) {
    Block& successor = at(label);
    if (!successor.is_live && !successor.merge_of && !successor.continue_of) {
      place_in(inside, successor);
    }
    successor.is_live = true;
    if (successor.last_predecessor != block.label) {
      successor.last_predecessor = block.label;
      ++successor.predecessor_count;
    }
  });
}

}  // namespace gliss::ir
