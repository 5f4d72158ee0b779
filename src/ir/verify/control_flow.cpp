// Checks the order within blocks, the edges between them, dominance, and the lack of recursion.
#include "ir/control_flow.h"

#include <cstddef>
#include <utility>
#include <vector>

#include "ir/cfg.h"
#include "ir/operands.h"
#include "ir/types.h"
#include "ir/verify/checks.h"

namespace gliss::ir {
namespace {

class FlowChecker {
 public:
  explicit FlowChecker(const Module& module)
      : module_(module),
        position_(module.bound()),
        last_phi_(module.bound()),
        is_merge_block_(module.bound()) {}

  void check_function(Value function) {
    function_ = function;
    require(!module_.blocks(function).empty(), module_, function, "has no body");
    for (const Value block : module_.blocks(function)) {
      check_order(block);
    }
    cfg_.build(module_, function);
    require(cfg_.predecessors(module_.entry_block(function)).empty(), module_, function,
            "has a branch to its entry block");
    for (const Value block : module_.blocks(function)) {
      check_edges(block);
      for (const Value value : module_.instructions(block)) {
        if (module_.op(value) == Op::Phi) {
          check_phi(block, value);
        } else {
          check_uses(block, value);
        }
      }
    }
  }

  // SPV_KHR_maximal_reconvergence: paths meet only where a construct says that they do.
  void check_reconvergence() const {
    std::vector<bool> may_join = is_merge_block_;
    for (const Value block : module_.blocks(function_)) {
      if (const Value target = continue_target(module_, block)) {
        may_join[block.index] = true;
        may_join[target.index] = true;
      }
      if (module_.op(module_.last_instruction(block)) == Op::Switch) {
        for (const Value target : cfg_.successors(block)) {
          may_join[target.index] = true;
        }
      }
    }
    for (const Value block : module_.blocks(function_)) {
      require(may_join[block.index] || cfg_.predecessors(block).size() <= 1, module_, block,
              "has several predecessors, which maximal reconvergence forbids here");
    }
  }

  // Takes away functions that nothing left refers to. Whatever remains is in a cycle, or below one.
  void check_no_recursion() const {
    std::vector<uint32_t> callers(module_.bound());
    std::vector<Slice<Value>> calls_of(module_.bound());
    for (uint32_t index = 0; index < calls_.size(); ++index) {
      ++callers[calls_[index].callee.index];
      Slice<Value>& slice = calls_of[calls_[index].caller.index];
      slice = {slice.empty() ? index : slice.first, slice.size + 1};
    }
    std::vector<Value> free;
    for (const Value function : module_.functions()) {
      if (callers[function.index] == 0) {
        free.push_back(function);
      }
    }
    while (!free.empty()) {
      const Slice<Value> slice = calls_of[free.back().index];
      free.pop_back();
      for (const CallEdge call : std::span(calls_).subspan(slice.first, slice.size)) {
        if (--callers[call.callee.index] == 0) {
          free.push_back(call.callee);
        }
      }
    }
    for (const Value function : module_.functions()) {
      require(callers[function.index] == 0, module_, function, "is reached by recursion");
    }
  }

 private:
  struct CallEdge {
    Value caller;
    Value callee;
  };

  void check_order(Value block) {
    position_[block.index] = ++count_;
    require(is_terminator(module_.op(module_.last_instruction(block))), module_, block,
            "starts a block that has no terminator");
    bool may_be_phi = true;
    bool may_be_variable = block == module_.entry_block(function_);
    for (const Value value : module_.instructions(block)) {
      const Instruction& instruction = module_[value];
      position_[value.index] = ++count_;
      require(instruction.op != Op::Phi || may_be_phi, module_, value,
              "must come before the other instructions of its block");
      require(!is_variable(instruction.op) || may_be_variable, module_, value,
              "must be at the start of its function");
      require(!is_terminator(instruction.op) || !instruction.next, module_, value,
              "must be the last instruction of its block");
      may_be_phi = instruction.op == Op::Phi;
      may_be_variable &= is_variable(instruction.op) || is_debug_info(module_, value);
      if (is_merge(instruction.op)) {
        check_merge(block, value);
      }
      for_each_id_operand(module_, value, [&](Value operand) { check_scope(value, operand); });
    }
  }

  void check_merge(Value block, Value merge) {
    const Instruction& instruction = module_[merge];
    const Op branch = module_.op(instruction.next);
    const Op other_branch = instruction.op == Op::LoopMerge ? Op::Branch : Op::Switch;
    require(branch == Op::BranchConditional || branch == other_branch, module_, merge,
            "must come directly before a branch that suits it");
    const Value target = Merge(instruction).merge_block();
    require(target != block && !is_merge_block_[target.index], module_, merge,
            "names a merge block that is its own block or another header's merge block");
    is_merge_block_[target.index] = true;
    require(Merge(instruction).continue_target() != target, module_, merge,
            "has one block as both its merge block and its continue target");
  }

  void check_scope(Value user, Value operand) {
    const Instruction& target = module_[operand];
    if (target.op == Op::Function && !is_debug_info(module_, user)) {
      calls_.push_back({function_, operand});
    }
    require(
        !target.parent || target.parent == function_ || module_[target.parent].parent == function_,
        module_, user, "has an operand from another function");
  }

  void check_edges(Value block) const {
    if (!cfg_.is_reachable(block)) {
      return;
    }
    require(position_[cfg_.immediate_dominator(block).index] < position_[block.index], module_,
            block, "starts a block that comes before a block that dominates it");
    for (const Value successor : cfg_.successors(block)) {
      const bool goes_back = cfg_.order_index(successor) <= cfg_.order_index(block);
      require(
          !goes_back || (continue_target(module_, successor) && cfg_.dominates(successor, block)),
          module_, module_.last_instruction(block), "goes back to a block that heads no loop");
    }
  }

  // The block that defines `operand`, or null if it is available everywhere.
  Value home_of(Value operand) const {
    const Value parent = module_[operand].parent;
    return parent == function_ ? Value{} : parent;
  }

  void check_uses(Value block, Value user) const {
    if (is_debug_info(module_, user)) {
      return;
    }
    for_each_id_operand(module_, user, [&](Value operand) {
      const Value home = home_of(operand);
      if (!home) {
        return;
      }
      const bool is_available = home == block || !cfg_.is_reachable(block)
                                    ? position_[operand.index] < position_[user.index]
                                    : cfg_.dominates(home, block);
      require(is_available, module_, user, "uses a value whose definition does not dominate it");
    });
  }

  void check_phi(Value block, Value phi) {
    const Phi incoming(module_, phi);
    require(incoming.count() == cfg_.predecessors(block).size(), module_, phi,
            "must have one value for each predecessor of its block");
    for (const Value predecessor : cfg_.predecessors(block)) {
      last_phi_[predecessor.index] = phi;
    }
    for (uint32_t index = 0; index < incoming.count(); ++index) {
      const Value source = incoming.block(index);
      require(std::exchange(last_phi_[source.index], Value{}) == phi, module_, phi,
              "names a block twice, or one that is not a predecessor");
      const Value home = home_of(incoming.value(index));
      require(!home || !cfg_.is_reachable(source) || cfg_.dominates(home, source), module_, phi,
              "has a value whose definition does not dominate its predecessor");
    }
  }

  const Module& module_;
  Value function_;
  Cfg cfg_;
  uint32_t count_ = 0;
  std::vector<uint32_t> position_;
  // By block, the phi that has yet to name it.
  std::vector<Value> last_phi_;
  std::vector<bool> is_merge_block_;
  std::vector<CallEdge> calls_;
};

}  // namespace

void check_control_flow(const Module& module) {
  FlowChecker checker(module);
  const bool reconverges = module.entry_points.size() == 1 &&
                           module.entry_points.front().find_mode(
                               spirv::ExecutionMode::MaximallyReconvergesKHR) != nullptr;
  for (const Value function : module.functions()) {
    checker.check_function(function);
    if (reconverges) {
      checker.check_reconvergence();
    }
  }
  checker.check_no_recursion();
}

}  // namespace gliss::ir
