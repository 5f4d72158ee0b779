#include "passes/optimize/locals.h"

#include "ir/types.h"
#include "passes/optimize/memory.h"

namespace gliss::passes {

Locals::Locals(Context& context, Value function)
    : uses(context.scratch), declarations(context.scratch) {
  ir::Module& module = context.module;
  // The variable behind each pointer.
  ir::ValueMap<Value> owners(context.scratch);
  for (const Value value : module.instructions(module.entry_block(function))) {
    if (module.op(value) == Op::Variable) {
      variables.push_back(value);
      owners.set(value, value);
    } else if (!ir::is_debug_info(module, value)) {
      break;
    }
  }
  if (variables.empty()) {
    return;
  }

  ir::ValueSet escaped(context.scratch);
  const auto note_escape = [&](Value operand) {
    if (const Value variable = owners[operand]) {
      escaped.add(variable);
    }
  };
  for (const Value block : module.blocks(function)) {
    for (const Value value : module.instructions(block)) {
      const ir::Instruction& instruction = module[value];
      ++instruction_count;
      if (is_access_chain(instruction.op)) {
        if (const Value variable = owners[ir::AccessChain(instruction).base()]) {
          flatten_chain(module, value);
          owners.set(value, variable);
          uses.add(variable, {value, instruction_count});
        }
      } else if (instruction.op == Op::Load || instruction.op == Op::Store) {
        if (const Value variable = owners[ir::LoadOrStore(instruction).pointer()]) {
          uses.add(variable, {value, instruction_count});
          if (is_volatile_access(context, value)) {
            escaped.add(variable);
          }
        }
        if (instruction.op == Op::Store) {
          note_escape(ir::Store(instruction).object());
        }
      } else if (!ir::is_debug_info(module, value)) {
        ir::for_each_id_operand(module, value, note_escape);
      } else if (const Value variable = declared_variable(module, value)) {
        declarations.set(variable, value);
      }
    }
  }
  std::erase_if(variables, [&](Value variable) { return escaped.has(variable); });
}

void Locals::erase(ir::Module& module, Value variable) const {
  uses.for_each(variable, [&](LocalUse use) {
    if (is_access_chain(module.op(use.instruction))) {
      module.erase(use.instruction);
    }
  });
  module.erase(declarations[variable]);
  module.erase(variable);
}

Value declared_variable(const ir::Module& module, Value declaration) {
  if (ir::as_debug_info(module, declaration) != spirv::DebugInfo::DebugDeclare) {
    return {};
  }
  const std::span<const Value> arguments = ir::ext_inst_arguments(module[declaration]);
  return arguments.size() > kDeclaredVariable ? arguments[kDeclaredVariable] : Value{};
}

Value add_local(Context& context, Value function, Value type, Value initializer) {
  ir::Builder builder(context.module);
  builder.move_to_end(context.module.entry_block(function));
  const Value variable = builder.local_variable(type, initializer);
  // SPV_KHR_physical_storage_buffer wants to know whether a pointer in a variable may alias.
  if (ir::storage_class(context.module, ir::without_arrays(context.module, type)) ==
      spirv::StorageClass::PhysicalStorageBuffer) {
    context.module.decorate(variable, spirv::Decoration::AliasedPointer);
  }
  return variable;
}

}  // namespace gliss::passes
