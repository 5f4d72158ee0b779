#include "passes/optimize/value_numbers.h"

#include <algorithm>
#include <utility>

#include "base/hash.h"

namespace gliss::passes {
namespace {

constexpr size_t kFirstSlotCount = 128;

uint32_t hash_of(const ir::Instruction& instruction) {
  uint64_t state = hash_step(static_cast<uint64_t>(instruction.op) << 32, instruction.type.index);
  for (const ir::Operand operand : instruction.operands()) {
    state = hash_step(state, operand.index);
  }
  return static_cast<uint32_t>(state);
}

bool are_twins(const ir::Instruction& left, const ir::Instruction& right) {
  return left.op == right.op && left.type == right.type &&
         left.flags - ir::Flag::NonUniform == right.flags - ir::Flag::NonUniform &&
         std::ranges::equal(left.operands(), right.operands());
}

}  // namespace

Value ValueNumbers::find_or_add(Value value, Reach reach) {
  if (2 * count_ >= slots_.size()) [[unlikely]] {
    grow();
  }
  const ir::Instruction& instruction = module_[value];
  const uint32_t hash = hash_of(instruction);
  const size_t mask = slots_.size() - 1;
  size_t index = hash & mask;
  while (slots_[index].value &&
         (slots_[index].hash != hash || !are_twins(module_[slots_[index].value], instruction))) {
    index = (index + 1) & mask;
  }
  Slot& slot = slots_[index];
  if (!slot.value) {
    ++count_;
  } else if (slot.stretch == stretch_ ||
             (reach == Reach::Dominated &&
              cfg_.dominates(module_[slot.value].parent, instruction.parent))) {
    return slot.value;
  }
  slot = {value, hash, stretch_};
  return {};
}

void ValueNumbers::grow() {
  const size_t size = std::max(kFirstSlotCount, 4 * slots_.size());
  for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(size))) {
    if (slot.value) {
      size_t index = slot.hash & (size - 1);
      while (slots_[index].value) {
        index = (index + 1) & (size - 1);
      }
      slots_[index] = slot;
    }
  }
}

}  // namespace gliss::passes
