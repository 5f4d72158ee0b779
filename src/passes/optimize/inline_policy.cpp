#include "passes/optimize/inline_policy.h"

#include "passes/optimize/control_edits.h"
#include "passes/optimize/join_returns.h"
#include "passes/optimize/lift_returns.h"
#include "passes/optimize/memory.h"

namespace gliss::passes {
namespace {

using spirv::FunctionControl;

// In instructions: a function is copied if it is this small, or if all its copies add this little.
struct Limits {
  uint64_t size;
  uint64_t growth;
};
constexpr Limits kForSpeed{32, 600};
constexpr Limits kForSize{4, 8};

bool has_control(const ir::Module& module, Value function, FunctionControl control) {
  return spirv::has_any(ir::Function(module, function).control(), control);
}

// Several returns meet in a phi.
bool can_return_inline(const ir::Module& module, Value function) {
  const Value type = module.type_of(function);
  return has_one_block(module, function) || module.op(type) == Op::TypeVoid ||
         can_be_phi(module, type);
}

}  // namespace

void InlinePolicy::prepare(Value function) {
  const ir::Module& module = context_.module;
  const uint32_t calls = graph_.call_count(function);
  if (calls != 0 && !has_control(module, function, FunctionControl::DontInline) &&
      can_return_inline(module, function) && lift_returns(context_, function)) {
    join_returns(context_, function);
    actions_.set(function, calls == 1 && !graph_.is_root(function) ? Action::Move : Action::Copy);
  }
}

void InlinePolicy::weigh(Value function) {
  if (action(function) != Action::Copy) {
    return;
  }
  const ir::Module& module = context_.module;
  const ir::List blocks = module.blocks(function);
  const uint64_t size = count_instructions(module, blocks.front(), blocks.back());
  const uint64_t growth = size * (graph_.call_count(function) - (graph_.is_root(function) ? 0 : 1));
  const Limits limits = context_.settings.for_size ? kForSize : kForSpeed;
  const bool is_wanted = size <= limits.size || growth <= limits.growth ||
                         has_control(module, function, FunctionControl::Inline);
  if (!is_wanted || !context_.try_to_grow(growth)) {
    keep(function);
  }
}

}  // namespace gliss::passes
