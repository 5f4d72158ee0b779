#include "passes/opengl/atomic_counters.h"

#include <map>

#include "base/format.h"
#include "layout/packing.h"
#include "passes/opengl/block_variable.h"
#include "passes/variable_edits.h"

namespace gliss::passes {
namespace {

using spirv::Decoration;

using layout::kCounterBytes;

// The same array of counters, with strides.
Value packed_type(ir::Builder& builder, Value type) {
  const ir::Module& module = builder.module();
  SmallVector<Value> arrays;
  for (; ir::is_array(module, type); type = ir::element_type(module, type)) {
    arrays.push_back(type);
  }
  for (uint32_t stride = kCounterBytes; !arrays.empty(); arrays.pop_back()) {
    const Value length = module[arrays.back()].operand(1);
    type = builder.array_type(type, length, stride);
    stride *= static_cast<uint32_t>(ir::default_bits(module, length).value_or(1));
  }
  return type;
}

// By offset.
using Counters = std::multimap<uint32_t, Value>;

// The checker has seen only one file at a time.
void refuse_shared_offsets(const Program& program, const ir::Module& module,
                           const Counters& counters) {
  uint64_t end = 0;
  for (const auto& [offset, counter] : counters) {
    if (offset < end) {
      program.diagnostics.fatal({}, "the atomic counter '{}' overlaps another",
                                module.name(counter));
    }
    uint64_t size = kCounterBytes;
    for (Value type = ir::stored_type(module, counter); ir::is_array(module, type);
         type = ir::element_type(module, type)) {
      size *= ir::part_count(module, type).value_or(1);
    }
    end = offset + size;
  }
}

void declare_buffer(const Program& program, StageModule& stage, uint32_t binding,
                    const Counters& counters) {
  ir::Module& module = stage.module;
  ir::Builder builder(module);
  const DefaultBlockOptions& options = program.options.default_blocks;
  SmallVector<Value> members;
  for (const auto& [offset, counter] : counters) {
    members.push_back(packed_type(builder, ir::stored_type(module, counter)));
  }
  const Value type =
      builder.struct_type(members, format("{}_{}", options.atomic_counter_block_name, binding));
  const Value block =
      declare_block(builder, type, BlockStorage::Buffer, options.atomic_counter_block_set);
  module.decorate(block, Decoration::Binding, binding);
  uint32_t member = 0;
  for (const auto& [offset, counter] : counters) {
    module.set_name({type, member}, module.name(counter));
    module.decorate({type, member}, Decoration::Offset, offset);
    LooseUniform& uniform = stage.uniforms.emplace_back(loose_uniform(module, counter));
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
    refuse_shared_offsets(program, module, counters);
    declare_buffer(program, stage, binding, counters);
  }
  IdMap<ir::Instruction, const LooseUniform*> uniform_of;
  for (const LooseUniform& uniform : stage.uniforms) {
    uniform_of[uniform.variable] = uniform.is_counter ? &uniform : nullptr;
  }
  const auto is_counter = [&](Value variable) { return uniform_of.get(variable) != nullptr; };
  ir::Builder builder(module);
  for_each_pointer_use(builder, is_counter, [&](PointerUse& use) {
    const LooseUniform& uniform = *uniform_of.get(use.access.root);
    SmallVector<Value> indices = {builder.uint_constant(uniform.member)};
    indices.append(use.access.indices);
    use.pointer = builder.access_chain(uniform.block, indices);
  });
  erase_variables(module, is_counter);
}

}  // namespace gliss::passes
