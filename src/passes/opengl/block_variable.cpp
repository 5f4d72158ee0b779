#include "passes/opengl/block_variable.h"

namespace gliss::passes {

using spirv::Decoration;
using spirv::StorageClass;

ir::Value declare_block(ir::Builder& builder, ir::Value type, const AddedBlock& block) {
  ir::Module& module = builder.module();
  const bool is_buffer = block.storage == BlockStorage::Buffer;
  const bool has_buffer_class = module.version >= SpirvVersion::V1_3;
  module.set_name(type, block.name);
  module.decorate(type,
                  is_buffer && !has_buffer_class ? Decoration::BufferBlock : Decoration::Block);
  ir::InterfaceVariable record = {.name = block.name, .role = block.role};
  if (block.storage == BlockStorage::PushConstant) {
    record.variable = builder.global_variable(StorageClass::PushConstant, type);
  } else {
    record.variable = builder.global_variable(
        is_buffer && has_buffer_class ? StorageClass::StorageBuffer : StorageClass::Uniform, type);
    record.resource = is_buffer ? ResourceKind::StorageBuffer : ResourceKind::UniformBuffer;
    module.decorate(record.variable, Decoration::DescriptorSet, block.set);
    if (block.binding) {
      module.decorate(record.variable, Decoration::Binding, *block.binding);
    }
  }
  module.entry_points.front().interface.push_back(record.variable);
  module.interface.add(record);
  return record.variable;
}

}  // namespace gliss::passes
