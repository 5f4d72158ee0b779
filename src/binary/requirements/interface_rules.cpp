// What built-in variables and arrays of descriptors need.
#include <algorithm>
#include <initializer_list>

#include "binary/requirements/rules.h"
#include "ir/decorations.h"
#include "ir/types.h"

namespace gliss::binary {
namespace {

using ir::Value;
using spirv::BuiltIn;
using spirv::Capability;
using spirv::ExecutionModel;
using spirv::Op;
using spirv::StorageClass;

bool has_stage(const ir::Module& module, std::initializer_list<ExecutionModel> models) {
  return std::any_of(module.entry_points.begin(), module.entry_points.end(),
                     [&](const ir::EntryPoint& entry) {
                       return std::find(models.begin(), models.end(), entry.model) != models.end();
                     });
}

// Every gl_PerVertex declares these, so a member needs its capability only when it is accessed.
bool is_needed_only_on_access(BuiltIn built_in) {
  return built_in == BuiltIn::PointSize || built_in == BuiltIn::ClipDistance ||
         built_in == BuiltIn::CullDistance;
}

void add_point_size_needs(const ir::Module& module, Needs& needs) {
  if (has_stage(module, {ExecutionModel::Geometry})) {
    needs.add(Capability::GeometryPointSize);
  }
  if (has_stage(module,
                {ExecutionModel::TessellationControl, ExecutionModel::TessellationEvaluation})) {
    needs.add(Capability::TessellationPointSize);
  }
}

void add_layer_or_viewport_needs(const ir::Module& module, bool is_layer, Needs& needs) {
  if (has_stage(module, {ExecutionModel::Geometry, ExecutionModel::Fragment})) {
    needs.add(is_layer ? Capability::Geometry : Capability::MultiViewport);
  }
  if (!has_stage(module, {ExecutionModel::Vertex, ExecutionModel::TessellationControl,
                          ExecutionModel::TessellationEvaluation})) {
    return;
  }
  if (module.version < SpirvVersion::V1_5 ||
      module.preferred.has(Capability::ShaderViewportIndexLayerEXT) ||
      module.declared.has(Capability::ShaderViewportIndexLayerEXT)) {
    needs.add(Capability::ShaderViewportIndexLayerEXT);
  } else {
    needs.add(is_layer ? Capability::ShaderLayer : Capability::ShaderViewportIndex);
  }
}

void add_needs_of_use(const ir::Module& module, BuiltIn built_in, Needs& needs) {
  if (built_in == BuiltIn::PointSize) {
    add_point_size_needs(module, needs);
  } else if (built_in == BuiltIn::Layer || built_in == BuiltIn::ViewportIndex) {
    add_layer_or_viewport_needs(module, built_in == BuiltIn::Layer, needs);
  }
  needs.add(spirv::OperandKind::BuiltIn, built_in);
}

void add_member_needs(const ir::Module& module, const ir::Instruction& chain, Needs& needs) {
  Value type = ir::stored_type(module, chain.operand(0));
  for (const Value index : chain.operands().subspan(1)) {
    if (module.op(type) != Op::TypeStruct) {
      type = ir::element_type(module, type);
      continue;
    }
    const auto member = static_cast<uint32_t>(ir::constant_bits(module, index).value_or(0));
    const std::optional<BuiltIn> built_in = ir::built_in(module, {type, member});
    if (built_in && is_needed_only_on_access(*built_in)) {
      add_needs_of_use(module, *built_in, needs);
    }
    return;
  }
}

std::optional<Capability> non_uniform_indexing(const ir::Module& module, StorageClass storage,
                                               Value descriptor) {
  if (storage == StorageClass::StorageBuffer ||
      module.has_decoration(descriptor, spirv::Decoration::BufferBlock)) {
    return Capability::StorageBufferArrayNonUniformIndexing;
  }
  if (storage == StorageClass::Uniform) {
    return Capability::UniformBufferArrayNonUniformIndexing;
  }
  if (module.op(descriptor) == Op::TypeTensorARM) {
    return Capability::StorageTensorArrayNonUniformIndexingARM;
  }
  const std::optional<ir::ImageType> image = ir::image_type(module, descriptor);
  if (!image) {
    return std::nullopt;
  }
  if (image->dim == spirv::Dim::SubpassData) {
    return Capability::InputAttachmentArrayNonUniformIndexing;
  }
  if (image->dim == spirv::Dim::Buffer) {
    return image->sampled == 2 ? Capability::StorageTexelBufferArrayNonUniformIndexing
                               : Capability::UniformTexelBufferArrayNonUniformIndexing;
  }
  return image->sampled == 2 ? Capability::StorageImageArrayNonUniformIndexing
                             : Capability::SampledImageArrayNonUniformIndexing;
}

// The other kinds of descriptor need a feature of Vulkan for this, but no capability.
std::optional<Capability> dynamic_indexing(const ir::Module& module, Value descriptor) {
  const std::optional<ir::ImageType> image = ir::image_type(module, descriptor);
  if (image && image->dim == spirv::Dim::SubpassData) {
    return Capability::InputAttachmentArrayDynamicIndexing;
  }
  if (image && image->dim == spirv::Dim::Buffer) {
    return image->sampled == 2 ? Capability::StorageTexelBufferArrayDynamicIndexing
                               : Capability::UniformTexelBufferArrayDynamicIndexing;
  }
  return std::nullopt;
}

// Folding may have moved the flag from the index to the chain alone.
bool has_non_uniform_first_index(const ir::Module& module, const ir::Instruction& chain) {
  const auto is_marked = [&](Value index) { return module[index].flags.has(ir::Flag::NonUniform); };
  const std::span<const Value> indices = chain.operands().subspan(1);
  return is_marked(indices[0]) ||
         (chain.flags.has(ir::Flag::NonUniform) && module[indices[0]].parent &&
          std::none_of(indices.begin(), indices.end(), is_marked));
}

void add_descriptor_needs(const ir::Module& module, const ir::Instruction& chain,
                          StorageClass storage, Needs& needs) {
  const bool is_non_uniform = has_non_uniform_first_index(module, chain);
  const bool is_dynamic =
      storage == StorageClass::UniformConstant && module[chain.operand(1)].parent;
  if (module.op(chain.operand(0)) != Op::Variable || (!is_non_uniform && !is_dynamic)) {
    return;
  }
  const Value type = ir::stored_type(module, chain.operand(0));
  if (!ir::is_array(module, type)) {
    return;
  }
  const Value descriptor = ir::without_arrays(module, type);
  if (const auto capability = is_non_uniform ? non_uniform_indexing(module, storage, descriptor)
                                             : dynamic_indexing(module, descriptor)) {
    needs.add(*capability);
  }
}

}  // namespace

void add_built_in_needs(const ir::Module& module, ir::Subject subject, BuiltIn built_in,
                        Needs& needs) {
  if (subject.member == ir::Subject::kWhole || !is_needed_only_on_access(built_in)) {
    add_needs_of_use(module, built_in, needs);
  }
}

void add_access_chain_needs(const ir::Module& module, const ir::Instruction& chain, Needs& needs) {
  if (chain.operand_count() < 2) {
    return;
  }
  const auto storage = module[chain.type].literal<StorageClass>(0);
  switch (storage) {
    case StorageClass::Input:
    case StorageClass::Output:
      add_member_needs(module, chain, needs);
      break;
    case StorageClass::Uniform:
    case StorageClass::UniformConstant:
    case StorageClass::StorageBuffer:
      add_descriptor_needs(module, chain, storage, needs);
      break;
    default:
      break;
  }
}

}  // namespace gliss::binary
