#include "passes/safety/zero_initialize.h"

#include <algorithm>
#include <span>
#include <unordered_map>

#include "ir/decorations.h"
#include "ir/operands.h"
#include "ir/types.h"
#include "ir/usage.h"
#include "ir/views.h"
#include "passes/safety/zero_stores.h"
#include "passes/variable_edits.h"

namespace gliss::passes {
namespace {

using spirv::ExecutionModel;
using spirv::StorageClass;

bool lacks_initializer(const ir::Module& module, Value variable) {
  return module[variable].operand_count() == 1;
}

// Gives false if the variable must be zeroed by stores instead.
bool initialize(ir::Builder& builder, Value variable) {
  ir::Module& module = builder.module();
  const Value type = ir::stored_type(module, variable);
  const Zeroing zeroing = zeroing_of(module, type);
  if (!lacks_initializer(module, variable) || zeroing == Zeroing::Impossible) {
    return true;
  }
  if (zeroing != Zeroing::ByStores) {
    module.set_operands(variable, {ir::literal(ir::Variable(module, variable).storage()),
                                   builder.null_constant(type)});
  }
  return zeroing != Zeroing::ByStores;
}

// Zeroes the function's variables, and puts zeros in place of its undefined values.
void zero_function(ir::Builder& builder, Value function) {
  ir::Module& module = builder.module();
  std::vector<Value> variables;
  // The operands whose zero is no constant.
  std::vector<Value*> undefined;
  for (const Value block : module.blocks(function)) {
    for (const Value value : module.instructions(block)) {
      if (module.op(value) == Op::Variable && !initialize(builder, value)) {
        variables.push_back(value);
      }
      ir::for_each_id_operand(module, value, [&](Value& operand) {
        if (module.op(operand) != Op::Undef) {
          return;
        }
        const Zeroing zeroing = zeroing_of(module, module.type_of(operand));
        if (zeroing == Zeroing::ByStores) {
          undefined.push_back(&operand);
        } else if (zeroing != Zeroing::Impossible) {
          operand = builder.null_constant(module.type_of(operand));
        }
      });
    }
  }
  if (variables.empty() && undefined.empty()) {
    return;
  }
  Prologue prologue(module, function);
  for (const Value variable : variables) {
    prologue.store_zero(variable);
  }
  std::unordered_map<uint32_t, Value> zero_of_type;
  for (Value* operand : undefined) {
    const Value type = module.type_of(*operand);
    Value& zero = zero_of_type[type.index];
    if (!zero) {
      const Value holder = prologue.builder().local_variable(type);
      if (ir::is_pointer(module, ir::without_arrays(module, type))) {
        module.decorate(holder, spirv::Decoration::AliasedPointer);
      }
      prologue.store_zero(holder);
      zero = prologue.builder().load(holder);
    }
    *operand = zero;
  }
  prologue.finish();
}

bool is_builtin_block(const ir::Module& module, Value type) {
  return module.op(type) == Op::TypeStruct && module[type].operand_count() != 0 &&
         ir::built_in(module, {type, 0});
}

std::vector<bool> named_members(ir::Builder& builder, Value block) {
  const ir::Module& module = builder.module();
  std::vector<bool> is_named(module[ir::stored_type(module, block)].operand_count());
  for_each_pointer_use(
      builder, [&](Value root) { return root == block; },
      [&](const PointerUse& use) {
        if (!use.access.indices.empty()) {
          is_named[ir::constant_bits(module, use.access.indices[0]).value_or(0)] = true;
        }
      });
  return is_named;
}

Value invocation_id(ir::Builder& builder) {
  ir::Module& module = builder.module();
  Value variable = find_builtin(module, StorageClass::Input, spirv::BuiltIn::InvocationId).variable;
  if (!variable) {
    variable = builder.global_variable(StorageClass::Input, builder.int_type());
    module.decorate(variable, spirv::BuiltIn::InvocationId);
  }
  return builder.load(variable);
}

// The outputs of a tessellation control shader that can have no initialiser. An invocation may
// write only its own vertex, and the barrier keeps a late zero from landing on another's result.
void zero_control_outputs(Prologue& prologue, std::span<const BuiltinPlace> outputs) {
  ir::Builder& builder = prologue.builder();
  const Value vertex = invocation_id(builder);
  for (const BuiltinPlace& output : outputs) {
    const bool is_per_patch =
        ir::access_has_decoration(builder.module(), output.variable, spirv::Decoration::Patch);
    prologue.store_zero(is_per_patch ? output.variable
                                     : builder.access_chain(output.variable, {vertex}));
  }
  const auto constant = [&](auto word) {
    return builder.uint_constant(static_cast<uint32_t>(word));
  };
  const bool is_explicit = builder.module().memory_model == spirv::MemoryModel::Vulkan;
  using enum spirv::MemorySemantics;
  builder.emit_void(Op::ControlBarrier,
                    {constant(spirv::Scope::Workgroup),
                     constant(is_explicit ? spirv::Scope::Workgroup : spirv::Scope::Invocation),
                     constant(is_explicit ? OutputMemory | AcquireRelease : None)});
}

// The outputs, or members of gl_PerVertex, to zero by stores. Those are the rule, since drivers
// have mishandled initialisers on outputs; a tessellation control shader gets initialisers here.
std::vector<BuiltinPlace> outputs_to_store(ir::Builder& builder, const ir::EntryPoint& entry) {
  const ir::Module& module = builder.module();
  if (entry.model == ExecutionModel::MeshEXT || entry.model == ExecutionModel::MeshNV ||
      entry.model == ExecutionModel::TaskNV) {
    return {};
  }
  IdMap<ir::Instruction, uint8_t> belongs;
  for (const Value variable : entry.interface) {
    belongs[variable] = ir::built_in(module, variable) ? 0 : 1;
  }
  for (const Value variable : ir::used_variables(module, entry.function)) {
    belongs[variable] = 1;
  }
  std::vector<BuiltinPlace> outputs;
  for (const Value output : variables_in(module, StorageClass::Output)) {
    const Value type = ir::stored_type(module, output);
    const Zeroing zeroing = zeroing_of(module, type);
    if (belongs.get(output) == 0 || !lacks_initializer(module, output) ||
        zeroing == Zeroing::Impossible) {
      continue;
    }
    const bool holds_builtins = is_builtin_block(module, ir::without_arrays(module, type));
    if (entry.model == ExecutionModel::TessellationControl && zeroing == Zeroing::ByNullConstant) {
      if (!holds_builtins && !ir::built_in(module, output)) {
        initialize(builder, output);
      }
    } else if (!holds_builtins) {
      outputs.push_back({output});
    } else if (is_builtin_block(module, type)) {
      const std::vector<bool> is_named = named_members(builder, output);
      for (uint32_t member = 0; member < is_named.size(); ++member) {
        if (is_named[member]) {
          outputs.push_back({output, member});
        }
      }
    }
  }
  return outputs;
}

void zero_globals(ir::Builder& builder, const ir::EntryPoint& entry,
                  std::span<const Value> private_variables) {
  const std::vector<BuiltinPlace> outputs = outputs_to_store(builder, entry);
  if (outputs.empty() && private_variables.empty()) {
    return;
  }
  Prologue prologue(builder.module(), entry.function);
  for (const Value variable : private_variables) {
    prologue.store_zero(variable);
  }
  if (entry.model != ExecutionModel::TessellationControl) {
    for (const BuiltinPlace& output : outputs) {
      prologue.store_zero(output.pointer(prologue.builder()));
    }
  } else if (!outputs.empty()) {
    zero_control_outputs(prologue, outputs);
  }
  prologue.finish();
}

}  // namespace

void zero_initialize(ir::Module& module) {
  ir::Builder builder(module);
  std::vector<Value> private_variables = variables_in(module, StorageClass::Private);
  std::erase_if(private_variables, [&](Value variable) { return initialize(builder, variable); });
  for (const Value function : module.functions()) {
    zero_function(builder, function);
  }
  for (const ir::EntryPoint& entry : module.entry_points) {
    zero_globals(builder, entry, private_variables);
  }
}

}  // namespace gliss::passes
