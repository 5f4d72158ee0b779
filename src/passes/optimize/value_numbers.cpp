#include "passes/optimize/value_numbers.h"

#include <algorithm>

#include "base/hash.h"
#include "passes/optimize/rewrite.h"

namespace gliss::passes {
namespace {

uint32_t hash_of(const ir::Instruction& instruction) {
  uint64_t state = hash_step(static_cast<uint64_t>(instruction.op) << 32, instruction.type.index);
  if (is_commutative(instruction.op)) {
    const ir::Binary operands(instruction);
    const auto [low, high] = std::minmax({operands.left().index, operands.right().index});
    return static_cast<uint32_t>(hash_step(hash_step(state, low), high));
  }
  for (const ir::Operand operand : instruction.operands()) {
    state = hash_step(state, operand.index);
  }
  return static_cast<uint32_t>(state);
}

bool are_twins(const ir::Instruction& left, const ir::Instruction& right) {
  return left.op == right.op && left.type == right.type &&
         left.flags - ir::Flag::NonUniform == right.flags - ir::Flag::NonUniform &&
         (std::ranges::equal(left.operands(), right.operands()) ||
          (is_commutative(left.op) &&
           std::ranges::is_permutation(left.operands(), right.operands())));
}

}  // namespace

Value ValueNumbers::find_or_add(Value value, Reach reach) {
  const ir::Instruction& instruction = module_[value];
  Slot& slot = slots_.find_or_claim(
      hash_of(instruction), [&](Value known) { return are_twins(module_[known], instruction); });
  if (slot.value && (slot.stretch == stretch_ ||
                     (reach == Reach::Dominated &&
                      cfg_.dominates(module_[slot.value].parent, instruction.parent)))) {
    return slot.value;
  }
  slot.value = value;
  slot.stretch = stretch_;
  return {};
}

}  // namespace gliss::passes
