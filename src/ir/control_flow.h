// What one block says about control flow. ir/cfg.h analyses a whole function.
#pragma once

#include <cstdint>

#include "ir/module.h"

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
  return merge ? module[merge].operand(0) : Value{};
}

// Null unless `block` heads a loop.
inline Value continue_target(const Module& module, Value block) {
  const Instruction& merge = module[merge_instruction(module, block)];
  return merge.op == Op::LoopMerge ? merge.operand(1) : Value{};
}

inline Value first_non_phi(const Module& module, Value block) {
  Value value = module.first_instruction(block);
  while (module.op(value) == Op::Phi) {
    value = module[value].next;
  }
  return value;
}

// How many words each case value of an OpSwitch takes: 1, or 2 for a 64-bit selector.
inline uint32_t case_value_words(const Module& module, const Instruction& switch_instruction) {
  const Instruction& type = module[module.type_of(switch_instruction.operand(0))];
  return type.op == Op::TypeInt && type.literal(0) > 32 ? 2 : 1;
}

// Visits each block that the terminator of `block` names, repeats included. With a mutable module,
// `visit` may take a Value& and retarget the branch.
template <typename AnyModule, typename Visit>
void for_each_successor(AnyModule& module, Value block, Visit visit) {
  auto& terminator = module[module.last_instruction(block)];
  const auto operands = terminator.operands();
  if (terminator.op == Op::Branch) {
    visit(operands[0]);
  } else if (terminator.op == Op::BranchConditional) {
    visit(operands[1]);
    visit(operands[2]);
  } else if (terminator.op == Op::Switch) {
    const uint32_t step = case_value_words(module, terminator) + 1;
    for (size_t index = 1; index < operands.size(); index += step) {
      visit(operands[index]);
    }
  }
}

}  // namespace gliss::ir
