#include "passes/opengl/split_per_vertex.h"

#include "ir/decorations.h"
#include "ir/types.h"
#include "passes/variable_edits.h"

namespace gliss::passes {
namespace {

using spirv::Decoration;
using spirv::StorageClass;

bool has_legacy_members(const ir::Module& module, Value type) {
  if (module.op(type) != Op::TypeStruct || module.name(type) != "gl_PerVertex") {
    return false;
  }
  for (uint32_t member = 0; member < module[type].operand_count(); ++member) {
    if (!ir::built_in(module, {type, member})) {
      return true;
    }
  }
  return false;
}

Value declare_member(ir::Builder& builder, Value block, uint32_t member) {
  ir::Module& module = builder.module();
  const Value stored = ir::stored_type(module, block);
  const Value block_type = ir::without_arrays(module, stored);
  Value type = module[block_type].operand(member);
  if (stored != block_type) {
    type = builder.array_type(type, module[stored].operand(1));
  }
  const Value variable = builder.global_variable(module[block].literal<StorageClass>(0), type);
  module.copy_annotations({block_type, member}, variable);
  for (const Decoration shared :
       {Decoration::Stream, Decoration::XfbBuffer, Decoration::XfbStride}) {
    if (const std::optional<uint32_t> value = module.decoration_value(block, shared)) {
      module.decorate(variable, shared, *value);
    }
  }
  module.entry_points.front().interface.push_back(variable);
  return variable;
}

void split(const Program& program, ir::Builder& builder, Value block) {
  ir::Module& module = builder.module();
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
    if (indices.size() <= depth) {
      program.diagnostics.fatal({},
                                "Vulkan has no 'gl_PerVertex' with the members of the "
                                "compatibility profile, so only single members of it can be used");
    }
    use.pointer = pointer_to(*ir::constant_bits(module, indices[depth]), indices.first(depth),
                             indices.subspan(depth + 1));
  });
  erase_variables(module, is_block);
}

}  // namespace

void split_per_vertex_blocks(const Program& program, ir::Module& module) {
  ir::Builder builder(module);
  for (const StorageClass storage : {StorageClass::Input, StorageClass::Output}) {
    for (const Value variable : variables_in(module, storage)) {
      if (has_legacy_members(module,
                             ir::without_arrays(module, ir::stored_type(module, variable)))) {
        split(program, builder, variable);
      }
    }
  }
}

}  // namespace gliss::passes
