#include "passes/optimize/simplify.h"

#include <utility>

#include "ir/control_flow.h"
#include "ir/effects.h"
#include "passes/optimize/control_edits.h"
#include "passes/optimize/fold_branches.h"
#include "passes/optimize/fold_constants.h"
#include "passes/optimize/known_memory.h"
#include "passes/optimize/memory.h"
#include "passes/optimize/rewrite.h"
#include "passes/optimize/value_numbers.h"

namespace gliss::passes {
namespace {

using ir::Effect;
using Reach = ValueNumbers::Reach;

// How often one instruction is rewritten in place before the walk moves on.
constexpr uint32_t kMaxRewrites = 4;

bool is_decorated(const ir::Module& module, Value value) {
  bool found = false;
  module.for_each_annotation(value, [&](const ir::Annotation& annotation) {
    found |= annotation.decoration != ir::Annotation::kName;
  });
  return found;
}

class Simplifier {
 public:
  explicit Simplifier(Context& context)
      : context_(context),
        module_(context.module),
        numbers_(context.module, context.cfg),
        memory_(context),
        reached_(context.scratch),
        only_successor_(context.scratch) {}

  void run(Value function) {
    reached_.add(module_.entry_block(function));
    for (const Value block : context_.analyse_dominators(function)) {
      if (reached_.has(block)) {
        visit_block(block);
      }
    }
    if (has_certain_branch_) {
      fold_branches(context_, function);
    }
    context_.commit_phis(function);
  }

 private:
  void visit_block(Value block) {
    numbers_.begin_stretch();
    if (ir::continue_target(module_, block)) {
      memory_.enter_loop();
    }
    for (const Value value : module_.instructions(block)) {
      context_.resolve_operands(value);
      if (const Value replacement = visit(value)) {
        context_.replace(value, replacement);
      }
    }
    if (const Value successor = certain_successor(module_, block)) {
      has_certain_branch_ |= module_.op(module_.last_instruction(block)) != Op::Branch;
      only_successor_.set(block, successor);
      reached_.add(successor);
    } else {
      ir::for_each_successor(module_, block, [this](Value target) { reached_.add(target); });
    }
  }

  // Gives what should replace the instruction, or null.
  Value visit(Value value) {
    switch (module_.op(value)) {
      case Op::Phi:
        return visit_phi(value);
      case Op::Load:
        return memory_.load(value);
      case Op::Store:
        visit_store(value);
        return {};
      case Op::BranchConditional:
        drop_negation(module_[value]);
        return {};
      case Op::SampledImage:
        return find_twin(value, Reach::Stretch);
      default:
        break;
    }
    const ir::Effects effects = context_.effects(value);
    if (effects.empty()) {
      return is_decorated(module_, value) ? Value{} : visit_pure(value);
    }
    if (effects == Effect::Convergent) {
      return find_twin(value, Reach::Stretch);
    }
    if (effects.has_any({Effect::ReadsMemory, Effect::WritesMemory, Effect::Clobbers})) {
      memory_.touch(value, effects);
    }
    if (effects.has(Effect::Clobbers)) {
      numbers_.begin_stretch();
    }
    return {};
  }

  Value find_twin(Value value, Reach reach) {
    return is_decorated(module_, value) ? Value{} : numbers_.find_or_add(value, reach);
  }

  Value visit_pure(Value value) {
    for (uint32_t round = 0; round < kMaxRewrites; ++round) {
      const Value result = rewrite(value);
      if (!result) {
        break;
      }
      if (result != value) {
        return result;
      }
    }
    return numbers_.find_or_add(value, Reach::Dominated);
  }

  Value rewrite(Value value) {
    const ir::Instruction& instruction = module_[value];
    if (is_access_chain(instruction.op)) {
      flatten_chain(module_, value);
      const ir::AccessChain chain(instruction);
      const bool is_empty =
          chain.indices().empty() && module_.type_of(chain.base()) == instruction.type;
      return is_empty ? chain.base() : Value{};
    }
    if (spirv::shape(instruction.op).op_class == spirv::OpClass::Composite &&
        instruction.op != Op::Transpose) {
      return rewrite_composite(context_, value);
    }
    const Value constant = fold_constant(context_, value);
    return constant ? constant : rewrite_algebra(context_, value);
  }

  // A back edge has not been visited yet, and counts as taken.
  bool may_be_taken(Value from, Value to) const {
    if (!context_.cfg.is_reachable(from) || context_.cfg.dominates(to, from)) {
      return true;
    }
    return reached_.has(from) && (!only_successor_[from] || only_successor_[from] == to);
  }

  Value visit_phi(Value phi) {
    const ir::Phi edges(module_, phi);
    Value only;
    for (uint32_t edge = 0; edge < edges.count(); ++edge) {
      const Value incoming = edges.value(edge);
      if (incoming == phi || incoming == only ||
          !may_be_taken(edges.block(edge), module_[phi].parent)) {
        continue;
      }
      if (only) {
        return find_twin(phi, Reach::Stretch);
      }
      only = incoming;
    }
    return only;
  }

  void visit_store(Value store) {
    if (module_.op(ir::Store(module_, store).object()) == Op::Undef &&
        is_local_variable(module_, ir::Store(module_, store).pointer())) {
      module_.erase(store);
    } else {
      memory_.store(store);
    }
  }

  void drop_negation(ir::Instruction& branch) {
    using Test = ir::BranchConditional;
    const ir::Instruction& condition = module_[Test(branch).condition()];
    if (condition.op == Op::LogicalNot && !Test(branch).has_weights()) {
      branch.operands()[Test::kCondition] = ir::Unary(condition).operand();
      std::swap(branch.operands()[Test::kIfTrue], branch.operands()[Test::kIfFalse]);
    }
  }

  Context& context_;
  ir::Module& module_;
  ValueNumbers numbers_;
  KnownMemory memory_;
  ir::ValueSet reached_;
  ir::ValueMap<Value> only_successor_;
  bool has_certain_branch_ = false;
};

}  // namespace

void simplify(Context& context, Value function) { Simplifier(context).run(function); }

}  // namespace gliss::passes
