#include "text/common/memory_use.h"

#include <algorithm>

#include "ir/access.h"
#include "ir/control_flow.h"
#include "ir/decorations.h"
#include "ir/effects.h"
#include "ir/operands.h"
#include "ir/types.h"
#include "ir/walk.h"
#include "text/common/mentions.h"

namespace gliss::text {
namespace {

using ir::Op;
using ir::Value;
using spirv::StorageClass;

bool is_derived_pointer(Op op) {
  return ir::is_access_chain(op) || op == Op::CopyObject || op == kSwizzlePointer;
}

bool is_plain_control_flow(Op op) {
  return ir::is_merge(op) || op == Op::Branch || op == Op::BranchConditional || op == Op::Switch ||
         op == Op::Return || op == Op::ReturnValue || op == Op::Unreachable;
}

bool has_one_function(const ir::Module& module) {
  return module.functions().front() == module.functions().back();
}

enum class Memory : uint8_t { Constant, Own, Shared };

Memory memory_of(const ir::Module& module, Value root) {
  const bool is_variable = module.op(root) == Op::Variable;
  switch (ir::storage_class(module, module.type_of(root)).value_or(StorageClass::Generic)) {
    case StorageClass::Function:
      return Memory::Own;
    case StorageClass::Private:
    case StorageClass::Output:
      // A parameter may point at any of them.
      return is_variable ? Memory::Own : Memory::Shared;
    case StorageClass::Input:
      // Demoting the invocation changes this one.
      return ir::built_in(module, root) == spirv::BuiltIn::HelperInvocation ? Memory::Shared
                                                                            : Memory::Constant;
    case StorageClass::Uniform: {
      const Value block = ir::without_arrays(module, ir::stored_type(module, root));
      return module.has_decoration(block, spirv::Decoration::Block) ? Memory::Constant
                                                                    : Memory::Shared;
    }
    case StorageClass::UniformConstant:
    case StorageClass::PushConstant:
      return Memory::Constant;
    default:
      return Memory::Shared;
  }
}

}  // namespace

std::vector<Value> callees_first(const ir::Module& module, Value entry_function) {
  struct Visit {
    Value function;
    bool is_leaving;
  };
  if (has_one_function(module)) {
    return {entry_function};
  }
  std::vector<Value> order;
  IdMap<ir::Instruction, uint8_t> is_entered;
  std::vector<Visit> pending{{entry_function, false}};
  while (!pending.empty()) {
    const Visit visit = pending.back();
    pending.pop_back();
    if (visit.is_leaving) {
      order.push_back(visit.function);
    } else if (is_entered.get(visit.function) == 0) {
      is_entered[visit.function] = 1;
      pending.push_back({visit.function, true});
      const auto first_callee = static_cast<std::ptrdiff_t>(pending.size());
      ir::for_each_instruction(module, visit.function, [&](Value value) {
        if (module.op(value) == Op::FunctionCall) {
          pending.push_back({ir::Call(module, value).callee(), false});
        }
      });
      std::reverse(pending.begin() + first_callee, pending.end());
    }
  }
  return order;
}

void erase_uncalled_functions(ir::Module& module) {
  if (has_one_function(module)) {
    return;
  }
  IdMap<ir::Instruction, uint8_t> is_called;
  for (const Value function : callees_first(module, module.entry_points.front().function)) {
    is_called[function] = 1;
  }
  for (const Value function : module.functions()) {
    if (is_called.get(function) == 0) {
      module.erase(function);
    }
  }
}

Value root_of(const ir::Module& module, Value pointer) {
  while (is_derived_pointer(module.op(pointer))) {
    pointer = module[pointer].operand(0);
  }
  return pointer;
}

bool is_local(const ir::Module& module, Value root) {
  return ir::storage_class(module, module.type_of(root)) == StorageClass::Function;
}

bool has_fixed_path(const ir::Module& module, Value pointer) {
  for (; is_derived_pointer(module.op(pointer)); pointer = module[pointer].operand(0)) {
    if (ir::is_access_chain(module.op(pointer)) &&
        !std::ranges::all_of(ir::AccessChain(module, pointer).indices(),
                             [&](Value index) { return spirv::is_constant(module.op(index)); })) {
      return false;
    }
  }
  return true;
}

MemoryUses::MemoryUses(const ir::Module& module, const std::vector<Value>& functions)
    : module_(module) {
  // Nothing calls the last, which is the entry point.
  for (size_t index = 0; index + 1 < functions.size(); ++index) {
    summarize(functions[index]);
  }
}

void MemoryUses::summarize(Value function) {
  Summary summary;
  ir::for_each_instruction(module_, function, [&](Value value) {
    if (only_computes(module_.op(value))) {
      return;
    }
    const MemoryUse use = of(value);
    summary.reads_any_global |= use.reads_any_global;
    summary.writes_any_global |= use.writes_any_global;
    summary.is_anchored |= use.is_anchored;
    for (const Value root : use.reads) {
      summary.reads_any_global |= !is_local(module_, root);
    }
    for (const Value root : use.writes) {
      summary.writes_any_global |= !is_local(module_, root);
      is_written_[root] = 1;
    }
  });
  summaries_[function] = summary;
}

void MemoryUses::add_access(MemoryUse& use, Value pointer, bool writes) const {
  const Value root = root_of(module_, pointer);
  const Memory memory = memory_of(module_, root);
  if (memory == Memory::Own) {
    (writes ? use.writes : use.reads).push_back(root);
  } else if (memory == Memory::Shared) {
    (writes ? use.writes_any_global : use.reads_any_global) = true;
    use.is_anchored = true;
  }
}

MemoryUse MemoryUses::of_call(Value call) const {
  const ir::Call view(module_, call);
  const Summary summary = summaries_.get(view.callee());
  MemoryUse use;
  use.reads_any_global = summary.reads_any_global;
  use.writes_any_global = summary.writes_any_global;
  use.is_anchored = summary.is_anchored;
  Value parameter = module_.parameters(view.callee()).front();
  for (const Value argument : view.arguments()) {
    if (ir::is_pointer(module_, module_.type_of(argument))) {
      add_access(use, argument, false);
      if (is_written(parameter)) {
        add_access(use, argument, true);
      }
    }
    parameter = module_[parameter].next;
  }
  return use;
}

MemoryUse MemoryUses::of(Value instruction) const {
  const Op op = module_.op(instruction);
  if (op == Op::FunctionCall) {
    return of_call(instruction);
  }
  MemoryUse use;
  // Nearly every load and store lacks the operands that could make it more than that.
  if (ir::LoadOrStore::matches(op) && ir::LoadOrStore(module_, instruction).memory_access() == 0) {
    add_access(use, ir::LoadOrStore(module_, instruction).pointer(), op == Op::Store);
    return use;
  }
  if (op == kSwizzlePointer || is_plain_control_flow(op) ||
      ir::is_debug_info(module_, instruction)) {
    return use;
  }
  const ir::Effects effects = ir::effects(module_, instruction);
  const bool reads = effects.has(ir::Effect::ReadsMemory);
  const bool writes = effects.has(ir::Effect::WritesMemory);
  use.is_anchored = effects.has(ir::Effect::Convergent);
  if (reads || writes) {
    ir::for_each_id_operand(module_, instruction, [&](Value operand) {
      const Value type = module_.type_of(operand);
      if (module_.op(type) == Op::TypeImage) {
        use.reads_any_global = use.is_anchored = true;
        use.writes_any_global |= writes;
      } else if (ir::is_pointer(module_, type)) {
        if (reads) {
          add_access(use, operand, false);
        }
        if (writes) {
          add_access(use, operand, true);
        }
      }
    });
  }
  const bool clobbers = effects.has(ir::Effect::Clobbers);
  use.reads_any_global |= clobbers;
  use.writes_any_global |= clobbers || (effects.has(ir::Effect::MustKeep) && !use.has_effect());
  return use;
}

}  // namespace gliss::text
