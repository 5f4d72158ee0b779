#include "passes/optimize/fold_branches.h"

#include <optional>
#include <vector>

#include "ir/control_flow.h"
#include "ir/structure.h"
#include "passes/optimize/control_edits.h"

namespace gliss::passes {
namespace {

// A loop must keep its back edge, even one that is never taken.
bool is_back_edge_test(const ir::Module& module, Value block, Value taken) {
  bool found = false;
  ir::for_each_successor(module, block, [&](Value target) {
    found |= ir::continue_target(module, target) && ir::merge_block(module, target) == taken;
  });
  return found;
}

class BranchFolder {
 public:
  BranchFolder(Context& context, Value function)
      : context_(context),
        module_(context.module),
        function_(function),
        former_ifs_(context.scratch),
        dissolved_(context.scratch),
        arrivals_(context.scratch) {}

  void run() {
    drop_dead_edges();
    do {
      structure_.emplace(module_, context_.scratch, function_);
    } while (restore_lost_back_edges());
    dissolve_constructs();
    remove_dead_blocks();
    for (const Value block : module_.blocks(function_)) {
      prune_phis(block);
    }
  }

 private:
  const ir::Structure::Block& info(Value block) const { return (*structure_)[block]; }
  Op terminator_op(Value block) const { return module_.op(module_.last_instruction(block)); }

  // Leaves OpSelectionMerge before OpBranch, which dissolve_constructs() puts right.
  void drop_dead_edges() {
    for (const Value block : module_.blocks(function_)) {
      const Op op = terminator_op(block);
      const Value taken = op == Op::Branch ? Value{} : certain_successor(module_, block);
      if (!taken || (op == Op::BranchConditional && is_back_edge_test(module_, block, taken))) {
        continue;
      }
      if (op == Op::BranchConditional) {
        former_ifs_.add(block);
      }
      set_branch(module_, block, taken);
    }
  }

  // Null if it is dead.
  Value back_edge_block(Value header) const {
    const Value last = info(header).last_predecessor;
    return structure_->position(last) >= structure_->position(header) ? last : Value{};
  }

  // An endless loop inside a continue construct cuts off the back edge that SPIR-V requires.
  bool restore_lost_back_edges() {
    bool changed = false;
    for (const ir::Structure::Block& block : structure_->blocks()) {
      if (block.is_live && block.continue_of && !back_edge_block(block.continue_of)) {
        reset_block(module_, block.label, Op::Branch, {block.continue_of});
        changed = true;
      }
    }
    return changed;
  }

  bool runs_once(Value header) const {
    const Op merge = module_.op(ir::merge_instruction(module_, header));
    if (merge != Op::LoopMerge) {
      return merge == Op::SelectionMerge && terminator_op(header) == Op::Branch;
    }
    const Value last = back_edge_block(header);
    return !last || certain_successor(module_, last) == ir::merge_block(module_, header);
  }

  void dissolve_constructs() {
    std::vector<Value> headers;
    for (const ir::Structure::Block& block : structure_->blocks()) {
      if (block.is_live && runs_once(block.label)) {
        headers.push_back(block.label);
      }
    }
    if (headers.empty()) {
      return;
    }
    for (const ir::Structure::Block& block : structure_->blocks()) {
      if (block.is_live) {
        ir::for_each_successor(module_, block.label, [&](Value target) {
          if (info(target).merge_of || info(target).continue_of) {
            arrivals_.add(target, block.label);
          }
        });
      }
    }
    // Inner constructs go first, since a break from a dissolved one is no longer nested.
    for (; !headers.empty(); headers.pop_back()) {
      if (ir::continue_target(module_, headers.back())) {
        dissolve_loop(headers.back());
      } else {
        dissolve_selection(headers.back());
      }
    }
  }

  bool is_directly_in(Value block, Value header) const {
    if (block == header) {
      return true;
    }
    Value around = info(block).construct;
    while (around != header && dissolved_.has(around)) {
      around = info(around).construct;
    }
    return around == header && !ir::merge_instruction(module_, block);
  }

  struct Arrivals {
    bool any_nested = false;
    uint32_t conditional_count = 0;
    Value first_conditional;
  };

  Arrivals arrivals_at(Value target, Value header) const {
    Arrivals found;
    arrivals_.for_each(target, [&](Value block) {
      if (found.any_nested || !is_directly_in(block, header)) {
        found.any_nested = true;
      } else if (!certain_successor(module_, block)) {
        ++found.conditional_count;
        found.first_conditional = block;
      }
    });
    return found;
  }

  // What is left of the construct, if anything, is a selection headed by its first conditional
  // exit.
  void dissolve(Value header, const Arrivals& exits) {
    const Value merge = ir::merge_block(module_, header);
    module_.erase(ir::merge_instruction(module_, header));
    if (exits.first_conditional) {
      add_selection_merge(module_, exits.first_conditional, merge);
    } else {
      dissolved_.add(header);
    }
  }

  void dissolve_selection(Value header) {
    const Value merge = ir::merge_block(module_, header);
    const Arrivals exits = arrivals_at(merge, header);
    if (exits.any_nested || (exits.conditional_count > 1 && !former_ifs_.has(header))) {
      set_one_trip_header(context_, header, certain_successor(module_, header), merge);
    } else {
      dissolve(header, exits);
    }
  }

  void dissolve_loop(Value header) {
    const Value merge = ir::merge_block(module_, header);
    const Arrivals exits = arrivals_at(merge, header);
    const Value continuing = ir::continue_target(module_, header);
    const Arrivals continues = continuing == header ? Arrivals{} : arrivals_at(continuing, header);
    const bool header_forks =
        !certain_successor(module_, header) && exits.first_conditional != header;
    if (exits.any_nested || exits.conditional_count > 1 || continues.any_nested ||
        continues.conditional_count > (continues.first_conditional == exits.first_conditional) ||
        header_forks) {
      return;
    }
    if (const Value last = back_edge_block(header)) {
      set_branch(module_, last, merge);
    }
    dissolve(header, exits);
  }

  void remove_dead_blocks() {
    for (const ir::Structure::Block& block : structure_->blocks()) {
      if (block.is_live) {
        continue;
      }
      if (block.merge_of && !dissolved_.has(block.merge_of)) {
        reset_block(module_, block.label, Op::Unreachable, {});
      } else if (block.continue_of && ir::continue_target(module_, block.continue_of)) {
        reset_block(module_, block.label, Op::Branch, {block.continue_of});
      } else {
        module_.erase(block.label);
      }
    }
  }

  // Only blocks that are left with one successor have lost edges.
  bool still_branches(Value from, Value to) const {
    if (!info(from).is_live) {
      return false;
    }
    const ir::Instruction& terminator = module_[module_.last_instruction(from)];
    const bool has_one_successor = terminator.operand_count() <= 2;
    return !has_one_successor || terminator.operands().back() == to;
  }

  void prune_phis(Value block) {
    for (Value phi = module_.first_instruction(block); module_.op(phi) == Op::Phi;
         phi = module_[phi].next) {
      incoming_.clear();
      const ir::Phi edges(module_, phi);
      bool has_back_edge = false;
      for (uint32_t edge = 0; edge < edges.count(); ++edge) {
        if (still_branches(edges.block(edge), block)) {
          incoming_.insert(incoming_.end(), {edges.value(edge), edges.block(edge)});
          has_back_edge |= edges.block(edge) == back_edge_block(block);
        }
      }
      const Value continuing = ir::continue_target(module_, block);
      if (continuing && !has_back_edge) {
        incoming_.insert(incoming_.end(),
                         {context_.builder.undef(module_.type_of(phi)), continuing});
      }
      module_.set_operands(phi, incoming_);
    }
  }

  Context& context_;
  ir::Module& module_;
  Value function_;
  std::optional<ir::Structure> structure_;
  ir::ValueSet former_ifs_;
  // Headers of the constructs that are wholly gone.
  ir::ValueSet dissolved_;
  // The live blocks that branch to each merge block and continue target.
  ir::ValueLists<Value> arrivals_;
  std::vector<Value> incoming_;
};

}  // namespace

void fold_branches(Context& context, Value function) {
  if (!has_one_block(context.module, function)) {
    BranchFolder(context, function).run();
  }
}

}  // namespace gliss::passes
