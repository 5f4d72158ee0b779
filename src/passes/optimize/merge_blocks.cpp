#include "passes/optimize/merge_blocks.h"

#include "ir/control_flow.h"
#include "ir/structure.h"
#include "passes/optimize/control_edits.h"

namespace gliss::passes {
namespace {

// The block that `block` can absorb, or null.
Value absorbable_successor(const ir::Module& module, const ir::Structure& structure, Value block) {
  const ir::Instruction& terminator = module[module.last_instruction(block)];
  if (terminator.op != Op::Branch) {
    return {};
  }
  const ir::Structure::Block& next = structure[ir::Branch(terminator).target()];
  if (next.predecessor_count != 1 || next.merge_of || next.continue_of ||
      ir::continue_target(module, next.label)) {
    return {};
  }
  if (!ir::merge_instruction(module, block)) {
    return next.label;
  }
  // OpLoopMerge must be followed by one of these.
  const Op next_terminator = module.op(module.last_instruction(next.label));
  const bool fits = next_terminator == Op::Branch || next_terminator == Op::BranchConditional;
  return fits && !ir::merge_instruction(module, next.label) ? next.label : Value{};
}

}  // namespace

void merge_blocks(Context& context, Value function) {
  ir::Module& module = context.module;
  if (has_one_block(module, function)) {
    return;
  }
  const ir::Structure structure(context.module, context.scratch, function);
  bool has_replaced_phis = false;
  for (const Value block : module.blocks(function)) {
    while (const Value next = absorbable_successor(module, structure, block)) {
      for (Value phi; module.op(phi = module.first_instruction(next)) == Op::Phi;) {
        context.replace(phi, context.resolve(ir::Phi(module, phi).value(0)));
        has_replaced_phis = true;
      }
      absorb_block(context, block, next);
    }
  }
  if (has_replaced_phis) {
    context.commit(function);
  } else {
    context.commit_phis(function);
  }
}

}  // namespace gliss::passes
