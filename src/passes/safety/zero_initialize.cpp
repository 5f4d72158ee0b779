#include "passes/safety/zero_initialize.h"

#include <algorithm>

#include "ir/decorations.h"
#include "ir/operands.h"
#include "ir/types.h"
#include "ir/usage.h"
#include "ir/walk.h"
#include "passes/variable_edits.h"

namespace gliss::passes {
namespace {

using spirv::ExecutionModel;
using spirv::StorageClass;

// NOLINTNEXTLINE(misc-no-recursion): the reader and the checker limit how deeply types nest.
bool has_zero(const ir::Module& module, Value type, std::vector<Value>& passed) {
  while (module.op(type) == Op::TypeArray) {
    type = ir::element_type(module, type);
  }
  if (module.op(type) != Op::TypeStruct) {
    return ir::scalar_type_of(module, type).has_value();
  }
  if (std::ranges::find(passed, type) != passed.end()) {
    return true;
  }
  passed.push_back(type);
  for (const Value member : module[type].operands()) {
    if (!has_zero(module, member, passed)) {
      return false;
    }
  }
  return true;
}

// False for opaque types, and for those that hold a pointer or have no size.
bool has_zero(const ir::Module& module, Value type) {
  std::vector<Value> passed;
  return has_zero(module, type, passed);
}

void give_initializer(ir::Builder& builder, Value variable) {
  ir::Module& module = builder.module();
  const Value type = ir::stored_type(module, variable);
  if (module[variable].operand_count() == 1 && has_zero(module, type)) {
    module.set_operands(variable, {module[variable].operand(0), builder.null_constant(type)});
  }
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

// By stores where possible, since drivers have mishandled initialisers on outputs.
void zero_outputs(ir::Builder& builder, const ir::EntryPoint& entry) {
  const ir::Module& module = builder.module();
  if (entry.model == ExecutionModel::MeshEXT || entry.model == ExecutionModel::MeshNV ||
      entry.model == ExecutionModel::TaskNV) {
    return;
  }
  IdMap<ir::Instruction, uint8_t> belongs;
  for (const Value variable : entry.interface) {
    belongs[variable] = ir::built_in(module, variable) ? 0 : 1;
  }
  for (const Value variable : ir::used_variables(module, entry.function)) {
    belongs[variable] = 1;
  }
  const auto store_zero = [&](const BuiltinPlace& place) {
    move_to_start(builder, entry.function);
    const Value pointer = place.pointer(builder);
    builder.store(pointer, builder.null_constant(ir::stored_type(module, pointer)));
  };
  for (const Value output : variables_in(module, StorageClass::Output)) {
    const Value type = ir::stored_type(module, output);
    if (belongs.get(output) == 0 || module[output].operand_count() > 1 || !has_zero(module, type)) {
      continue;
    }
    const bool holds_builtins = is_builtin_block(module, ir::without_arrays(module, type));
    if (entry.model == ExecutionModel::TessellationControl) {
      if (!holds_builtins && !ir::built_in(module, output)) {
        give_initializer(builder, output);
      }
    } else if (!holds_builtins) {
      store_zero({output});
    } else if (is_builtin_block(module, type)) {
      const std::vector<bool> is_named = named_members(builder, output);
      for (uint32_t member = 0; member < is_named.size(); ++member) {
        if (is_named[member]) {
          store_zero({output, member});
        }
      }
    }
  }
}

}  // namespace

void zero_initialize(ir::Module& module) {
  ir::Builder builder(module);
  for (const Value variable : variables_in(module, StorageClass::Private)) {
    give_initializer(builder, variable);
  }
  ir::for_each_instruction(module, [&](Value value) {
    if (module.op(value) == Op::Variable) {
      give_initializer(builder, value);
    }
    ir::for_each_id_operand(module, value, [&](Value& operand) {
      if (module.op(operand) == Op::Undef && has_zero(module, module.type_of(operand))) {
        operand = builder.null_constant(module.type_of(operand));
      }
    });
  });
  for (const ir::EntryPoint& entry : module.entry_points) {
    zero_outputs(builder, entry);
  }
}

}  // namespace gliss::passes
