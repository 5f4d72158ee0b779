#include "passes/opengl/atomic_counters.h"

#include <map>

#include "base/format.h"
#include "ir/layout.h"
#include "ir/views.h"
#include "layout/packing.h"
#include "passes/opengl/block_variable.h"
#include "passes/variable_edits.h"

namespace gliss::passes {
namespace {

using spirv::Decoration;

// The same array of counters, with strides. Recurses for each dimension.
Value packed_type(ir::Builder& builder, ir::Layouts& layouts, Value type) {
  if (builder.module().op(type) != Op::TypeArray) {
    return type;
  }
  const ir::ArrayType array(builder.module(), type);
  const uint64_t stride =
      layout::kCounterBytes * layouts.element_count(array.element()).value_or(1);
  return builder.array_type(packed_type(builder, layouts, array.element()), array.length(),
                            static_cast<uint32_t>(stride));
}

// By offset.
using Counters = std::multimap<uint32_t, Value>;

void declare_buffer(const Program& program, StageModule& stage, uint32_t binding,
                    const Counters& counters) {
  ir::Module& module = stage.module;
  ir::Builder builder(module);
  const DefaultBlockOptions& options = program.options().default_blocks;
  ir::Layouts layouts(module);
  SmallVector<Value> members;
  for (const auto& [offset, counter] : counters) {
    members.push_back(packed_type(builder, layouts, ir::stored_type(module, counter)));
  }
  const Value type = builder.struct_type(members);
  const Value block = declare_block(
      builder, type,
      {format("{}_{}", options.atomic_counter_block_name, binding), InterfaceRole::CounterBlock,
       BlockStorage::Buffer, options.atomic_counter_block_set, binding});
  uint32_t member = 0;
  for (const auto& [offset, counter] : counters) {
    module.decorate({type, member}, Decoration::Offset, offset);
    ir::LooseUniform& uniform =
        module.interface.loose_uniforms.emplace_back(loose_uniform(module, counter));
    module.set_name({type, member}, uniform.name);
    uniform.block = block;
    uniform.member = member++;
    uniform.is_counter = true;
  }
}

}  // namespace

void move_atomic_counters(const Program& program, StageModule& stage) {
  ir::Module& module = stage.module;
  std::map<uint32_t, Counters> bindings;
  for (const Value counter : variables_in(module, spirv::StorageClass::AtomicCounter)) {
    const uint32_t binding = module.decoration_value(counter, Decoration::Binding).value_or(0);
    bindings[binding].emplace(module.decoration_value(counter, Decoration::Offset).value_or(0),
                              counter);
  }
  if (bindings.empty()) {
    return;
  }
  for (const auto& [binding, counters] : bindings) {
    declare_buffer(program, stage, binding, counters);
  }
  IdMap<ir::Instruction, const ir::LooseUniform*> uniform_of;
  for (const ir::LooseUniform& uniform : module.interface.loose_uniforms) {
    uniform_of[uniform.variable] = uniform.is_counter ? &uniform : nullptr;
  }
  const auto is_counter = [&](Value variable) { return uniform_of.get(variable) != nullptr; };
  ir::Builder builder(module);
  for_each_pointer_use(builder, is_counter, [&](PointerUse& use) {
    const ir::LooseUniform& uniform = *uniform_of.get(use.access.root);
    SmallVector<Value> indices = {builder.uint_constant(uniform.member)};
    indices.append(use.access.indices);
    use.pointer = builder.access_chain(uniform.block, indices);
  });
  erase_variables(module, is_counter);
}

}  // namespace gliss::passes
