#include "passes/legalize/fix_constants.h"

#include <map>
#include <optional>
#include <utility>

#include "ir/constants.h"
#include "ir/operands.h"
#include "ir/types.h"

namespace gliss::passes {

std::vector<FixedConstant> fix_constants(ir::Module& module, std::span<const ir::Value> values,
                                         const Refusal& refuse) {
  using ir::Value;
  using spirv::Decoration;
  std::map<uint32_t, std::vector<Value>> constants_by_id;
  for (const Value global : module.globals()) {
    if (const std::optional<uint32_t> id = module.decoration_value(global, Decoration::SpecId)) {
      constants_by_id[*id].push_back(global);
    }
  }

  // All are evaluated before any changes.
  ir::Defaults defaults(module);
  std::vector<std::pair<Value, Value>> changes;
  std::vector<FixedConstant> fixed;
  IdMap<ir::Instruction, uint8_t> is_seen;
  std::vector<Value> pending(values.begin(), values.end());
  while (!pending.empty()) {
    const Value value = pending.back();
    pending.pop_back();
    if (!ir::is_spec_constant(module.op(value)) || std::exchange(is_seen[value], 1) != 0) {
      continue;
    }
    const Value plain = defaults.value(value);
    if (!ir::is_plain_constant(module.op(plain))) {
      refuse(value, "this expression of specialisation constants");
    }
    changes.emplace_back(value, plain);
    ir::for_each_id_operand(module, value, [&](Value input) { pending.push_back(input); });
    const std::optional<uint32_t> id = module.decoration_value(value, Decoration::SpecId);
    if (const auto twins = id ? constants_by_id.find(*id) : constants_by_id.end();
        twins != constants_by_id.end()) {
      fixed.push_back({*id, std::string(module.name(value))});
      pending.insert(pending.end(), twins->second.begin(), twins->second.end());
      constants_by_id.erase(twins);
    }
  }
  // Types and execution modes name constants too, so each keeps its id.
  for (const auto& [value, plain] : changes) {
    module.rewrite(value, module.op(plain), module.type_of(value), module[plain].operands());
    module.remove_decoration(value, Decoration::SpecId);
  }
  return fixed;
}

}  // namespace gliss::passes
