#include "passes/variable_edits.h"

#include <algorithm>

#include "ir/decorations.h"
#include "ir/operands.h"
#include "ir/types.h"
#include "ir/views.h"
#include "ir/walk.h"

namespace gliss::passes {
namespace {

using spirv::Decoration;
using spirv::StorageClass;

bool is_global_variable(const ir::Module& module, Value value) {
  return module.op(value) == Op::Variable && !module[value].parent;
}

std::vector<Value> chains_into(const ir::Module& module,
                               const std::function<bool(Value)>& selects) {
  std::vector<Value> chains;
  ir::for_each_instruction(module, [&](Value value) {
    if (ir::is_access_chain(module.op(value))) {
      const Value root = ir::access_root(module, value);
      if (is_global_variable(module, root) && selects(root)) {
        chains.push_back(value);
      }
    }
  });
  return chains;
}

void remove_interface_decorations(ir::Module& module, ir::Subject subject) {
  SmallVector<Decoration> decorations;
  module.for_each_annotation(subject, [&](const ir::Annotation& annotation) {
    if (annotation.decoration != ir::Annotation::kName) {
      decorations.push_back(annotation.decoration);
    }
  });
  for (const Decoration decoration : decorations) {
    module.remove_decoration(subject, decoration);
  }
}

bool emits_vertex(Op op) { return op == Op::EmitVertex || op == Op::EmitStreamVertex; }

std::vector<Value> vertex_exits(const ir::Module& module) {
  const ir::EntryPoint& entry = module.entry_points.front();
  std::vector<Value> exits;
  for (const Value function : module.functions()) {
    if (entry.model == spirv::ExecutionModel::Geometry) {
      ir::for_each_instruction(module, function, [&](Value value) {
        if (emits_vertex(module.op(value))) {
          exits.push_back(value);
        }
      });
    } else if (function == entry.function) {
      for (const Value block : module.blocks(function)) {
        if (module.op(module.last_instruction(block)) == Op::Return) {
          exits.push_back(module.last_instruction(block));
        }
      }
    }
  }
  return exits;
}

// It recurses as deep as the array has dimensions.
Value with_length(ir::Builder& builder, Value array, uint32_t depth, uint32_t length) {
  const ir::ArrayType type(builder.module(), array);
  return depth == 0 ? builder.array_type(type.element(), builder.uint_constant(length))
                    : builder.array_type(with_length(builder, type.element(), depth - 1, length),
                                         type.length());
}

}  // namespace

std::vector<Value> variables_in(const ir::Module& module, StorageClass storage) {
  SmallVector<Value, 32> variables;
  for (const Value global : module.globals()) {
    if (module.op(global) == Op::Variable && ir::Variable(module, global).storage() == storage) {
      variables.push_back(global);
    }
  }
  return {variables.begin(), variables.end()};
}

void move_to_start(ir::Builder& builder, Value function) {
  const ir::Module& module = builder.module();
  Value position = module.first_instruction(module.entry_block(function));
  while (module.op(position) == Op::Variable) {
    position = module[position].next;
  }
  builder.move_before(position);
}

Value find_variable(const ir::Module& module, StorageClass storage, InterfaceRole role) {
  for (const Value variable : variables_in(module, storage)) {
    if (module.interface.role(variable) == role) {
      return variable;
    }
  }
  return {};
}

Value declare_uniform(ir::Builder& builder, Value type, std::string_view name, InterfaceRole role) {
  const Value uniform = builder.global_variable(StorageClass::UniformConstant, type);
  builder.module().set_name(uniform, name);
  builder.module().interface.add({.variable = uniform, .name = std::string(name), .role = role});
  return uniform;
}

ir::LooseUniform loose_uniform(const ir::Module& module, Value variable) {
  const ir::InterfaceVariable& source = *module.interface.find(variable);
  return {.variable = variable,
          .name = source.name,
          .span = source.span,
          .type = ir::stored_type(module, variable),
          .initializer = ir::Variable(module, variable).initializer(),
          .location = module.decoration_value(variable, Decoration::Location),
          .subroutines = source.subroutines};
}

Value BuiltinPlace::pointer(ir::Builder& builder) const {
  return member ? builder.access_chain(variable, {builder.uint_constant(*member)}) : variable;
}

BuiltinPlace find_builtin(const ir::Module& module, StorageClass storage, spirv::BuiltIn builtin) {
  for (const Value variable : variables_in(module, storage)) {
    if (ir::built_in(module, variable) == builtin) {
      return {variable};
    }
    const Value type = ir::stored_type(module, variable);
    const uint32_t members = module.op(type) == Op::TypeStruct ? module[type].operand_count() : 0;
    for (uint32_t member = 0; member < members; ++member) {
      if (ir::built_in(module, {type, member}) == builtin) {
        return {variable, member};
      }
    }
  }
  return {};
}

void for_each_pointer_use(ir::Builder& builder, const std::function<bool(Value)>& selects,
                          const std::function<void(PointerUse&)>& visit) {
  ir::Module& module = builder.module();
  ir::for_each_instruction(module, [&](Value user) {
    if (ir::is_access_chain(module.op(user)) || ir::is_debug_info(module, user)) {
      return;
    }
    // Found first, since a visit may rewrite the user.
    SmallVector<Value*> pointers;
    ir::for_each_id_operand(module, user, [&](Value& operand) {
      if (ir::is_pointer(module, module.type_of(operand))) {
        pointers.push_back(&operand);
      }
    });
    for (Value* const pointer : pointers) {
      const Value root = ir::access_root(module, *pointer);
      if (is_global_variable(module, root) && selects(root)) {
        PointerUse use{user, *pointer, ir::trace_access(module, *pointer)};
        builder.move_before(user);
        visit(use);
      }
    }
  });
}

void erase_variables(ir::Module& module, const std::function<bool(Value)>& selects) {
  for (const Value chain : chains_into(module, selects)) {
    module.erase(chain);
  }
  for (const Value global : module.globals()) {
    if (module.op(global) == Op::Variable && selects(global)) {
      module.erase(global);
    }
  }
}

void make_private(ir::Module& module, const std::vector<Value>& variables) {
  if (variables.empty()) {
    return;
  }
  ir::Builder builder(module);
  const auto retype = [&](Value pointer) {
    module[pointer].type =
        builder.pointer_type(StorageClass::Private, ir::stored_type(module, pointer));
  };
  IdMap<ir::Instruction, uint8_t> is_chosen;
  for (const Value variable : variables) {
    is_chosen[variable] = 1;
    retype(variable);
    module[variable].operands()[ir::Variable::kStorage] = ir::literal(StorageClass::Private);
    remove_interface_decorations(module, variable);
    const Value type = ir::without_arrays(module, ir::stored_type(module, variable));
    if (module.has_decoration(type, Decoration::Block)) {
      remove_interface_decorations(module, type);
      for (uint32_t member = 0; member < module[type].operand_count(); ++member) {
        remove_interface_decorations(module, {type, member});
      }
    }
  }
  for (const Value chain : chains_into(module, [&](Value root) { return is_chosen.get(root); })) {
    retype(chain);
  }
  ir::for_each_instruction(module, [&](Value value) {
    const std::optional<spirv::Std450> function = ir::as_std450(module, value);
    if (function >= spirv::Std450::InterpolateAtCentroid &&
        function <= spirv::Std450::InterpolateAtOffset) {
      const Value pointer = ir::ext_inst_arguments(module[value]).front();
      if (is_chosen.get(ir::access_root(module, pointer)) != 0) {
        module.rewrite(value, Op::Load, module.type_of(value), {pointer});
      }
    }
  });
  std::erase_if(module.entry_points.front().interface,
                [&](Value variable) { return is_chosen.get(variable); });
}

void transform_input(ir::Builder& builder, Value input,
                     const std::function<Value(Value)>& transform) {
  ir::Module& module = builder.module();
  const Value real = module.clone(input);
  module.insert_before(input, real);
  make_private(module, {input});
  move_to_start(builder, module.entry_points.front().function);
  builder.store(input, transform(builder.load(real)));
}

void at_each_vertex(ir::Builder& builder, const std::function<void()>& write) {
  for (const Value exit : vertex_exits(builder.module())) {
    builder.move_before(exit);
    write();
  }
}

void transform_output(ir::Builder& builder, const BuiltinPlace& output,
                      const std::function<Value(Value)>& transform) {
  const ir::Module& module = builder.module();
  for (const Value exit : vertex_exits(module)) {
    builder.move_before(exit);
    const Value pointer = output.pointer(builder);
    const Value written = builder.load(pointer);
    builder.store(pointer, transform(written));
    // Outputs are undefined after a vertex is emitted, but shaders do rely on their staying.
    if (emits_vertex(module.op(exit))) {
      builder.move_before(module[exit].next);
      builder.store(pointer, written);
    }
  }
}

std::optional<uint32_t> used_length(ir::Module& module, Value variable, uint32_t depth) {
  ir::Builder builder(module);
  uint64_t length = 1;
  for_each_pointer_use(
      builder, [&](Value root) { return root == variable; },
      [&](const PointerUse& use) {
        const Value index = depth < use.access.indices.size() ? use.access.indices[depth] : Value{};
        length = std::max(length, ir::constant_bits(module, index).value_or(UINT32_MAX) + 1);
      });
  return length <= UINT32_MAX ? std::optional(static_cast<uint32_t>(length)) : std::nullopt;
}

void set_length(ir::Module& module, Value variable, uint32_t depth, uint32_t length) {
  ir::Builder builder(module);
  const Value array = with_length(builder, ir::stored_type(module, variable), depth, length);
  module[variable].type = builder.pointer_type(ir::Variable(module, variable).storage(), array);
}

}  // namespace gliss::passes
