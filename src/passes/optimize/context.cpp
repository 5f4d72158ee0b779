#include "passes/optimize/context.h"

#include <utility>

namespace gliss::passes {
namespace {

constexpr uint64_t kBaseGrowth = 30000;

}  // namespace

Context::Context(ir::Module& optimized, const OptimizeSettings& chosen)
    : module(optimized),
      settings(chosen),
      facts(optimized),
      builder(optimized),
      scratch(optimized),
      purities(scratch),
      growth_allowance_(kBaseGrowth + optimized.bound()) {}

ir::Effects Context::call_effects(Value call) const {
  switch (purities[ir::Call(module, call).callee()]) {
    case Purity::Pure:
      return {};
    case Purity::Convergent:
      return ir::Effect::Convergent;
    case Purity::ReadsMemory:
      return {ir::Effect::ReadsMemory, ir::Effect::Clobbers, ir::Effect::Convergent};
    default:
      return ir::effects(module, call);
  }
}

void Context::replace(Value value, Value by) {
  assert(by && value != by);
  if (value.index >= replacements_.size()) {
    replacements_.resize(module.bound() + module.bound() / 2);
  }
  if (module[value].flags.has(ir::Flag::NonUniform) && module[by].parent) {
    module[by].flags.add(ir::Flag::NonUniform);
  }
  replacements_[value.index] = by;
  has_uncommitted_ = true;
  module.erase(value);
}

Value Context::follow_replacements(Value value) {
  Value last = value;
  while (last.index < replacements_.size() && replacements_[last.index]) {
    last = replacements_[last.index];
  }
  while (value != last) {
    value = std::exchange(replacements_[value.index], last);
  }
  return last;
}

void Context::commit(std::span<const Value> functions) {
  if (!std::exchange(has_uncommitted_, false)) {
    return;
  }
  for (const Value function : functions) {
    for (const Value block : module.blocks(function)) {
      for (const Value value : module.instructions(block)) {
        resolve_operands(value);
      }
    }
  }
}

void Context::commit_phis(Value function) {
  if (!std::exchange(has_uncommitted_, false)) {
    return;
  }
  for (const Value block : module.blocks(function)) {
    for (Value phi = module.first_instruction(block); module.op(phi) == Op::Phi;
         phi = module[phi].next) {
      for (Value& operand : module[phi].operands()) {
        operand = resolve(operand);
      }
    }
  }
}

std::span<const Value> Context::analyse_dominators(Value function) {
  cfg.build(module, function);
  dominator_order_.resize(cfg.order().size());
  for (const Value block : cfg.order()) {
    dominator_order_[cfg.tree_index(block)] = block;
  }
  return dominator_order_;
}

bool Context::try_to_grow(uint64_t instruction_count) {
  if (instruction_count > growth_allowance_) {
    return false;
  }
  growth_allowance_ -= instruction_count;
  return true;
}

}  // namespace gliss::passes
