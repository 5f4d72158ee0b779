#include "passes/optimize/remove_dead_code.h"

#include <vector>

#include "ir/control_flow.h"
#include "ir/effects.h"
#include "ir/structure.h"
#include "ir/types.h"
#include "passes/optimize/control_edits.h"
#include "passes/optimize/memory.h"

namespace gliss::passes {
namespace {

// A block is needed if an instruction in it is, and a construct if its header's terminator is.
class DeadCodeRemover {
 public:
  DeadCodeRemover(Context& context, Value function)
      : context_(context),
        module_(context.module),
        function_(function),
        structure_(context.module, context.scratch, function),
        needed_(context.scratch),
        passed_over_(context.scratch),
        dependants_(context.scratch) {}

  bool run() {
    for (const ir::Structure::Block& block : structure_.blocks()) {
      for (const Value value : module_.instructions(block.label)) {
        survey(value);
      }
      survey_branch(block);
    }
    // Most needs point backwards, so this order reads each instruction once, and in sequence.
    for (size_t index = structure_.blocks().size(); index-- > 0;) {
      const Value block = structure_.blocks()[index].label;
      for (Value value = terminator(block); value; value = module_[value].previous) {
        arrive_at(value);
      }
      arrive_at(block);
    }
    return sweep();
  }

 private:
  void need(Value value) {
    if (needed_.add(value) && passed_over_.has(value)) {
      pending_.push_back(value);
    }
  }

  void arrive_at(Value value) {
    if (!needed_.has(value)) {
      passed_over_.add(value);
      return;
    }
    follow(value);
    while (!pending_.empty()) {
      const Value next = pending_.back();
      pending_.pop_back();
      follow(next);
    }
  }

  Value terminator(Value block) const { return module_.last_instruction(block); }

  bool must_keep(Value value, Op op) const {
    if (op == Op::Load) {
      return is_volatile_access(context_, value);
    }
    if (is_image_read(op) && context_.facts.has_volatile) {
      return true;
    }
    return !is_structural(op) && context_.effects(value).has(ir::Effect::MustKeep) &&
           !ir::is_debug_info(module_, value);
  }

  // Whether a loop around the instruction may be waiting for another invocation.
  bool may_poll(Value value, Op op) const {
    if (is_image_read(op)) {
      return context_.facts.has_coherent || module_.memory_model == spirv::MemoryModel::Vulkan;
    }
    if (op != Op::Load) {
      return false;
    }
    // Outside Vulkan's memory model, shared memory is coherent without saying so.
    const Value pointer_type = module_.type_of(ir::Load(module_, value).pointer());
    return is_ordered_access(context_, value) ||
           ir::storage_class(module_, pointer_type) == spirv::StorageClass::Workgroup;
  }

  void survey(Value value) {
    const Op op = module_.op(value);
    if (op == Op::Store) {
      const Value root = root_pointer(module_, ir::Store(module_, value).pointer());
      if (is_local_variable(module_, root) && !is_volatile_access(context_, value)) {
        dependants_.add(root, value);
        return;
      }
    }
    if (must_keep(value, op)) {
      need(value);
    } else if (may_poll(value, op)) {
      need(module_[value].parent);
    }
  }

  // A construct needs its breaks and continues.
  void survey_branch(const ir::Structure::Block& block) {
    if (!block.is_live) {
      return;
    }
    const Value branch = terminator(block.label);
    ir::for_each_successor(module_, block.label, [&](Value label) {
      const ir::Structure::Block& target = structure_[label];
      const Value header = target.merge_of ? target.merge_of : target.continue_of;
      if (header && header != block.label) {
        dependants_.add(terminator(header), branch);
      }
    });
    if (block.construct && !ir::merge_instruction(module_, block.label)) {
      dependants_.add(terminator(block.construct), branch);
    }
  }

  void follow(Value value) {
    const ir::Instruction& instruction = module_[value];
    if (instruction.op == Op::Label) {
      if (ir::continue_target(module_, value)) {
        need(terminator(value));
      }
      if (const Value header = structure_[value].construct) {
        need(terminator(header));
      }
      return;
    }
    need(instruction.parent);
    dependants_.for_each(value, [this](Value dependant) { need(dependant); });
    const bool may_name_blocks = instruction.op == Op::Phi || is_structural(instruction.op);
    ir::for_each_id_operand(module_, value, [&](Value operand) {
      if (!may_name_blocks || module_.op(operand) != Op::Label) {
        need(operand);
      } else if (instruction.op == Op::Phi) {
        need(terminator(operand));
      }
    });
  }

  bool sweep() {
    bool removed_construct = false;
    for (const Value block : module_.blocks(function_)) {
      for (const Value value : module_.instructions(block)) {
        if (!needed_.has(value) && !is_structural(module_.op(value)) &&
            !ir::is_debug_info(module_, value)) {
          module_.erase(value);
        }
      }
      const Value merge = ir::merge_block(module_, block);
      if (merge && !needed_.has(terminator(block))) {
        erase_blocks_between(module_, block, merge);
        set_plain_branch(module_, block, merge);
        removed_construct = true;
      }
    }
    return removed_construct;
  }

  Context& context_;
  ir::Module& module_;
  Value function_;
  ir::Structure structure_;
  ir::ValueSet needed_;
  // What the backward walk has reached before it was needed.
  ir::ValueSet passed_over_;
  // What becomes needed along with a value, besides its operands.
  ir::ValueLists<Value> dependants_;
  std::vector<Value> pending_;
};

}  // namespace

bool remove_dead_code(Context& context, Value function) {
  return DeadCodeRemover(context, function).run();
}

}  // namespace gliss::passes
