#include "passes/optimize/compact_branches.h"

#include <utility>

#include "ir/control_flow.h"
#include "ir/structure.h"
#include "passes/optimize/control_edits.h"

namespace gliss::passes {
namespace {

// Where an arm of `header` that holds nothing but a branch goes, or null.
Value target_of_empty_arm(const ir::Module& module, const ir::Structure& structure, Value header,
                          Value arm) {
  const ir::Structure::Block& info = structure[arm];
  const ir::Instruction& first = module[module.first_instruction(arm)];
  const bool is_arm = info.construct == header && info.predecessor_count == 1 && !info.merge_of;
  return is_arm && first.op == Op::Branch ? ir::Branch(first).target() : Value{};
}

void bypass_empty_arm(Context& context, const ir::Structure& structure, Value header) {
  ir::Module& module = context.module;
  const Value merge = ir::merge_block(module, header);
  const std::span<Value> arms =
      module[module.last_instruction(header)].operands().subspan(ir::BranchConditional::kIfTrue, 2);
  for (const size_t side : {1, 0}) {
    const Value target = target_of_empty_arm(module, structure, header, arms[side]);
    if (!target) {
      continue;
    }
    const bool other_is_merge = arms[1 - side] == merge;
    const bool breaks_loop =
        structure[target].merge_of && ir::continue_target(module, structure[target].merge_of);
    if (other_is_merge ? breaks_loop : target == merge) {
      context.replace(std::exchange(arms[side], target), header);
      if (other_is_merge) {
        module.erase(ir::merge_instruction(module, header));
      }
      return;
    }
  }
}

void join_continue_target(Context& context, const ir::Structure& structure, Value header) {
  ir::Module& module = context.module;
  const Value target = ir::continue_target(module, header);
  const ir::Structure::Block& body = structure[structure[target].last_predecessor];
  if (target == header || structure[target].predecessor_count != 1 ||
      module[body.label].is_erased() || ir::merge_instruction(module, target) ||
      module.op(module.first_instruction(target)) == Op::Phi ||
      module.op(module.last_instruction(body.label)) != Op::Branch) {
    return;
  }
  const bool is_plain_body = body.construct == header &&
                             !ir::merge_instruction(module, body.label) &&
                             (!body.merge_of || !ir::merge_instruction(module, body.merge_of));
  if (body.label == header || is_plain_body) {
    module[ir::merge_instruction(module, header)].operands()[ir::Merge::kContinueTarget] =
        body.label;
    absorb_block(context, body.label, target);
  }
}

}  // namespace

void compact_branches(Context& context, Value function) {
  ir::Module& module = context.module;
  if (has_one_block(module, function)) {
    return;
  }
  const ir::Structure structure(context.module, context.scratch, function);
  for (const Value block : module.blocks(function)) {
    if (module.op(ir::merge_instruction(module, block)) == Op::SelectionMerge &&
        module.op(module.last_instruction(block)) == Op::BranchConditional) {
      bypass_empty_arm(context, structure, block);
    }
  }
  for (const Value block : module.blocks(function)) {
    if (ir::continue_target(module, block)) {
      join_continue_target(context, structure, block);
    }
  }
  context.commit_phis(function);
}

}  // namespace gliss::passes
