// What one block says about control flow. ir/cfg.h analyses a whole function.
#pragma once

#include <cstdint>

#include "ir/module.h"
#include "ir/views.h"

namespace gliss::ir {

constexpr bool is_terminator(Op op) {
  switch (op) {
    case Op::Branch:
    case Op::BranchConditional:
    case Op::Switch:
    case Op::Kill:
    case Op::Return:
    case Op::ReturnValue:
    case Op::Unreachable:
    case Op::TerminateInvocation:
    case Op::IgnoreIntersectionKHR:
    case Op::TerminateRayKHR:
    case Op::EmitMeshTasksEXT:
    case Op::AbortKHR:
      return true;
    default:
      return false;
  }
}

constexpr bool is_merge(Op op) { return op == Op::SelectionMerge || op == Op::LoopMerge; }

// The OpSelectionMerge or OpLoopMerge of a finished block, or null.
inline Value merge_instruction(const Module& module, Value block) {
  const Value candidate = module[module.last_instruction(block)].previous;
  return is_merge(module.op(candidate)) ? candidate : Value{};
}

// Null unless `block` heads a selection or a loop.
inline Value merge_block(const Module& module, Value block) {
  const Value merge = merge_instruction(module, block);
  return merge ? Merge(module, merge).merge_block() : Value{};
}

// Null unless `block` heads a loop.
inline Value continue_target(const Module& module, Value block) {
  const Instruction& merge = module[merge_instruction(module, block)];
  return merge.op == Op::LoopMerge ? Merge(merge).continue_target() : Value{};
}

inline Value first_non_phi(const Module& module, Value block) {
  Value value = module.first_instruction(block);
  while (module.op(value) == Op::Phi) {
    value = module[value].next;
  }
  return value;
}

// Visits each block that the terminator of `block` names, repeats included. With a mutable module,
// `visit` may take a Value& and retarget the branch.
template <typename AnyModule, typename Visit>
void for_each_successor(AnyModule& module, Value block, Visit visit) {
  auto& terminator = module[module.last_instruction(block)];
  const auto operands = terminator.operands();
  if (terminator.op == Op::Branch) {
    visit(operands[Branch::kTarget]);
  } else if (terminator.op == Op::BranchConditional) {
    visit(operands[BranchConditional::kIfTrue]);
    visit(operands[BranchConditional::kIfFalse]);
  } else if (terminator.op == Op::Switch) {
    const Switch choice(module, module.last_instruction(block));
    visit(operands[Switch::kDefault]);
    for (uint32_t index = 0; index < choice.case_count(); ++index) {
      visit(operands[choice.target_index(index)]);
    }
  }
}

}  // namespace gliss::ir
