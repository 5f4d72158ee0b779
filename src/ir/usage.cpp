#include "ir/usage.h"

#include <cstddef>
#include <cstdint>

#include "ir/operands.h"
#include "ir/types.h"

namespace gliss::ir {
namespace {

template <bool FollowsTypes>
std::vector<Value> reach(const Module& module, Value function) {
  std::vector<uint8_t> is_seen(module.bound());
  std::vector<Value> reached;
  const auto mention = [&](Value value) {
    if (is_seen[value.index] != 0) {
      return;
    }
    is_seen[value.index] = 1;
    const Instruction& target = module[value];
    if (!target.parent && (FollowsTypes ? !target.is_erased()
                                        : target.op == Op::Function || is_variable(target.op))) {
      reached.push_back(value);
    }
  };
  const auto scan = [&](Value value) {
    if (!is_debug_info(module, value)) {
      if (FollowsTypes) {
        mention(module.type_of(value));
      }
      for_each_id_operand(module, value, mention);
    }
  };
  reached.reserve(32);
  mention(function);
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
  for (size_t next = 0; next < reached.size(); ++next) {
    const Value value = reached[next];
    scan(value);
    if (module.op(value) != Op::Function) {
      continue;
    }
    for (const Value block : module.blocks(value)) {
      for (const Value instruction : module.instructions(block)) {
        scan(instruction);
      }
    }
  }
  return reached;
}

}  // namespace

std::vector<Value> used_variables(const Module& module, Value function) {
  std::vector<Value> used = reach<false>(module, function);
  std::erase_if(used, [&](Value value) { return !is_variable(module.op(value)); });
  return used;
}

std::vector<Value> used_globals(const Module& module, Value function) {
  return reach<true>(module, function);
}

}  // namespace gliss::ir
