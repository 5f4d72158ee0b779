#include "passes/opengl/split_per_vertex.h"

#include <cassert>

#include "ir/decorations.h"
#include "ir/types.h"
#include "ir/views.h"
#include "passes/variable_edits.h"

namespace gliss::passes {
namespace {

using spirv::Decoration;
using spirv::StorageClass;

// The block that holds gl_Position and the other built-ins of a vertex. Null if there is none.
Value find_per_vertex_block(const ir::Module& module, StorageClass storage) {
  for (const Value variable : variables_in(module, storage)) {
    const Value type = ir::without_arrays(module, ir::stored_type(module, variable));
    const ir::InterfaceVariable* source = module.interface.find(variable);
    if (source != nullptr && module.op(type) == Op::TypeStruct &&
        (!source->members.empty() || ir::built_in(module, {type, 0}))) {
      return variable;
    }
  }
  return {};
}

std::vector<std::optional<spirv::BuiltIn>> builtins_in(const ir::Module& module, Value block) {
  const Value type = ir::without_arrays(module, ir::stored_type(module, block));
  std::vector<std::optional<spirv::BuiltIn>> builtins;
  for (uint32_t member = 0; member < ir::StructType(module, type).member_count(); ++member) {
    builtins.push_back(ir::built_in(module, {type, member}));
  }
  return builtins;
}

Value declare_member(ir::Builder& builder, Value block, uint32_t member) {
  ir::Module& module = builder.module();
  const Value stored = ir::stored_type(module, block);
  const Value block_type = ir::without_arrays(module, stored);
  Value type = ir::StructType(module, block_type).member(member);
  if (stored != block_type) {
    type = builder.array_type(type, ir::ArrayType(module, stored).length());
  }
  const Value variable = builder.global_variable(ir::Variable(module, block).storage(), type);
  module.copy_annotations({block_type, member}, variable);
  for (const Decoration shared :
       {Decoration::Stream, Decoration::XfbBuffer, Decoration::XfbStride}) {
    if (const std::optional<uint32_t> value = module.decoration_value(block, shared)) {
      module.decorate(variable, shared, *value);
    }
  }
  module.entry_points.front().interface.push_back(variable);
  const ir::InterfaceVariable& whole = *module.interface.find(block);
  if (!whole.members.empty()) {
    module.interface.add({.variable = variable,
                          .name = whole.members[member].name,
                          .role = whole.members[member].role,
                          .span = whole.span,
                          .position = whole.position,
                          .is_per_vertex = whole.is_per_vertex});
  }
  return variable;
}

void split_block(ir::Module& module, Value block) {
  ir::Builder builder(module);
  const Value stored = ir::stored_type(module, block);
  const Value type = ir::without_arrays(module, stored);
  std::vector<Value> variables(module[type].operand_count());
  // `vertex` is empty, or the index into gl_in or gl_out.
  const auto pointer_to = [&](uint64_t member, ir::Operands vertex, ir::Operands rest) {
    if (!variables[member]) {
      variables[member] = declare_member(builder, block, static_cast<uint32_t>(member));
    }
    SmallVector<Value> indices(vertex);
    indices.append(rest);
    return builder.access_chain(variables[member], indices);
  };
  for (uint32_t member = 0; member < variables.size(); ++member) {
    if (module.has_decoration({type, member}, Decoration::Offset)) {
      pointer_to(member, {}, {});
    }
  }
  const size_t depth = stored == type ? 0 : 1;
  const auto is_block = [&](Value variable) { return variable == block; };
  for_each_pointer_use(builder, is_block, [&](PointerUse& use) {
    const std::span<const Value> indices = use.access.indices;
    // The checker lets no whole block be a value.
    assert(indices.size() > depth);
    use.pointer = pointer_to(*ir::constant_bits(module, indices[depth]), indices.first(depth),
                             indices.subspan(depth + 1));
  });
  erase_variables(module, is_block);
}

}  // namespace

void split_per_vertex_blocks(const Program& /*program*/, StageModule& stage) {
  for (const StorageClass storage : {StorageClass::Input, StorageClass::Output}) {
    const Value block = find_per_vertex_block(stage.module, storage);
    if (block && !stage.module.interface.find(block)->members.empty()) {
      split_block(stage.module, block);
    }
  }
}

void match_per_vertex_blocks(const Program& /*program*/, StageModule& producer,
                             StageModule& consumer) {
  const Value written = find_per_vertex_block(producer.module, StorageClass::Output);
  const Value read = find_per_vertex_block(consumer.module, StorageClass::Input);
  if (written && read &&
      builtins_in(producer.module, written) != builtins_in(consumer.module, read)) {
    split_block(producer.module, written);
    split_block(consumer.module, read);
  }
}

}  // namespace gliss::passes
