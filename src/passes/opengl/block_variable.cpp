#include "passes/opengl/block_variable.h"

namespace gliss::passes {

using spirv::Decoration;
using spirv::StorageClass;

ir::Value declare_block(ir::Builder& builder, ir::Value type, BlockStorage storage, uint32_t set) {
  ir::Module& module = builder.module();
  const bool is_buffer = storage == BlockStorage::Buffer;
  const bool has_buffer_class = module.version >= SpirvVersion::V1_3;
  module.decorate(type,
                  is_buffer && !has_buffer_class ? Decoration::BufferBlock : Decoration::Block);
  ir::Value variable;
  if (storage == BlockStorage::PushConstant) {
    variable = builder.global_variable(StorageClass::PushConstant, type);
  } else {
    variable = builder.global_variable(
        is_buffer && has_buffer_class ? StorageClass::StorageBuffer : StorageClass::Uniform, type);
    module.decorate(variable, Decoration::DescriptorSet, set);
  }
  module.entry_points.front().interface.push_back(variable);
  return variable;
}

}  // namespace gliss::passes
