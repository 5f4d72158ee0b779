// What the optimiser's passes share while they work on one module.
//
// The IR has no use lists. A pass calls replace(), which only notes the replacement, and brings
// operands up to date as it meets them. Before it returns it commits, so that no pass sees
// another's stale operands.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "ir/builder.h"
#include "ir/cfg.h"
#include "ir/effects.h"
#include "ir/module.h"
#include "ir/operands.h"
#include "ir/value_map.h"
#include "ir/views.h"
#include "passes/optimize/facts.h"
#include "passes/optimize/pipeline.h"

namespace gliss::passes {

using ir::Op;
using ir::Value;

// What is known of a function. Each kind promises more than the one before.
enum class Purity : uint32_t { None, ReadsMemory, Convergent, Pure };

class Context {
 public:
  Context(ir::Module& optimized, const OptimizeSettings& chosen);

  ir::Module& module;
  const OptimizeSettings settings;
  const Facts facts;
  ir::Builder builder;
  ir::Scratch scratch;
  ir::Cfg cfg;
  ir::ValueMap<Purity> purities;

  // Like ir::effects(), but with what is known of the function that a call runs.
  ir::Effects effects(Value value) const {
    return module.op(value) == Op::FunctionCall ? call_effects(value) : ir::effects(module, value);
  }

  // Erases `value`, whose uses are to become uses of `by`. NonUniform passes on to `by`.
  void replace(Value value, Value by);

  Value resolve(Value value) {
    const bool is_replaced = value.index < replacements_.size() && replacements_[value.index];
    return is_replaced ? follow_replacements(value) : value;
  }
  void resolve_operands(Value value) {
    ir::for_each_id_operand(module, value, [this](Value& operand) { operand = resolve(operand); });
  }

  // Resolves every operand in the function, if anything has been replaced.
  void commit(Value function) { commit({&function, 1}); }
  void commit(std::span<const Value> functions);
  // The same for a pass that has resolved all but the operands of phis, or has replaced only blocks
  // that no branch names.
  void commit_phis(Value function);

  // Builds `cfg`. Returns the reachable blocks in pre-order of the dominator tree, which also puts
  // each after all its predecessors but those of back edges. Lasts until the next call.
  std::span<const Value> analyse_dominators(Value function);

  // Inlining and unrolling share one allowance of new instructions, in proportion to the module.
  bool try_to_grow(uint64_t instruction_count);

 private:
  ir::Effects call_effects(Value call) const;
  Value follow_replacements(Value value);

  std::vector<Value> replacements_;
  bool has_uncommitted_ = false;
  std::vector<Value> dominator_order_;
  uint64_t growth_allowance_;
};

}  // namespace gliss::passes
