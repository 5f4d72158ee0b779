// What built-in variables and arrays of descriptors need.
#include <algorithm>
#include <initializer_list>

#include "ir/access.h"
#include "ir/decorations.h"
#include "ir/requirements/rules.h"
#include "ir/types.h"
#include "ir/views.h"

namespace gliss::ir {
namespace {

using spirv::BuiltIn;
using spirv::Capability;
using spirv::ExecutionModel;
using spirv::StorageClass;

bool has_stage(const Module& module, std::initializer_list<ExecutionModel> models) {
  return std::any_of(module.entry_points.begin(), module.entry_points.end(),
                     [&](const EntryPoint& entry) {
                       return std::find(models.begin(), models.end(), entry.model) != models.end();
                     });
}

// Every gl_PerVertex declares these, so a member needs its capability only when it is accessed.
bool is_needed_only_on_access(BuiltIn built_in) {
  return built_in == BuiltIn::PointSize || built_in == BuiltIn::ClipDistance ||
         built_in == BuiltIn::CullDistance;
}

void add_point_size_needs(const Module& module, Needs& needs) {
  if (has_stage(module, {ExecutionModel::Geometry})) {
    needs.add(Capability::GeometryPointSize);
  }
  if (has_stage(module,
                {ExecutionModel::TessellationControl, ExecutionModel::TessellationEvaluation})) {
    needs.add(Capability::TessellationPointSize);
  }
}

void add_layer_or_viewport_needs(const Module& module, bool is_layer, Needs& needs) {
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

void add_needs_of_use(const Module& module, BuiltIn built_in, Needs& needs) {
  if (built_in == BuiltIn::PointSize) {
    add_point_size_needs(module, needs);
  } else if (built_in == BuiltIn::Layer || built_in == BuiltIn::ViewportIndex) {
    add_layer_or_viewport_needs(module, built_in == BuiltIn::Layer, needs);
  }
  needs.add(spirv::OperandKind::BuiltIn, built_in);
}

void add_member_needs(const Module& module, const Instruction& chain, Needs& needs) {
  Value type = stored_type(module, AccessChain(chain).base());
  for (const Value index : AccessChain(chain).indices()) {
    if (module.op(type) != Op::TypeStruct) {
      type = element_type(module, type);
      continue;
    }
    const auto member = static_cast<uint32_t>(constant_bits(module, index).value_or(0));
    const std::optional<BuiltIn> built_in = ir::built_in(module, {type, member});
    if (built_in && is_needed_only_on_access(*built_in)) {
      add_needs_of_use(module, *built_in, needs);
    }
    return;
  }
}

std::optional<Capability> non_uniform_indexing(const Module& module, StorageClass storage,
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
  // VUID-RuntimeSpirv-SampledImageArrayNonUniformIndexing-10135 counts samplers too.
  if (module.op(descriptor) == Op::TypeSampler) {
    return Capability::SampledImageArrayNonUniformIndexing;
  }
  const std::optional<ImageType> image = image_type(module, descriptor);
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
std::optional<Capability> dynamic_indexing(const Module& module, Value descriptor) {
  const std::optional<ImageType> image = image_type(module, descriptor);
  if (image && image->dim == spirv::Dim::SubpassData) {
    return Capability::InputAttachmentArrayDynamicIndexing;
  }
  if (image && image->dim == spirv::Dim::Buffer) {
    return image->sampled == 2 ? Capability::StorageTexelBufferArrayDynamicIndexing
                               : Capability::UniformTexelBufferArrayDynamicIndexing;
  }
  return std::nullopt;
}

// The chain's own flag decides, because optimising lets one index serve several arrays, of which
// the source may index only one with nonuniformEXT. Other producers sometimes mark the index alone.
bool has_non_uniform_first_index(const Module& module, const Instruction& chain) {
  const Instruction& index = module[AccessChain(chain).indices().front()];
  return (chain.flags.has(Flag::NonUniform) && index.parent) ||
         (module.has_closed_requirements && index.flags.has(Flag::NonUniform));
}

void add_descriptor_needs(const Module& module, const Instruction& chain, StorageClass storage,
                          Needs& needs) {
  const bool is_non_uniform = has_non_uniform_first_index(module, chain);
  const bool is_dynamic = storage == StorageClass::UniformConstant &&
                          module[AccessChain(chain).indices().front()].parent;
  if (module.op(AccessChain(chain).base()) != Op::Variable || (!is_non_uniform && !is_dynamic)) {
    return;
  }
  const Value type = stored_type(module, AccessChain(chain).base());
  if (!is_array(module, type)) {
    return;
  }
  const Value descriptor = without_arrays(module, type);
  if (const auto capability = is_non_uniform ? non_uniform_indexing(module, storage, descriptor)
                                             : dynamic_indexing(module, descriptor)) {
    needs.add(*capability);
  }
}

}  // namespace

void add_built_in_needs(const Module& module, Subject subject, BuiltIn built_in, Needs& needs) {
  if (subject.member == Subject::kWhole || !is_needed_only_on_access(built_in)) {
    add_needs_of_use(module, built_in, needs);
  }
}

void add_non_uniform_load_needs(const Module& module, const Instruction& load, Needs& needs) {
  const Instruction& pointer = module[Load(load).pointer()];
  const bool may_vary = pointer.op == Op::FunctionParameter ||
                        (is_access_chain(pointer.op) && pointer.operand_count() > 1 &&
                         module[pointer.operands().back()].parent);
  if (may_vary && storage_class(module, pointer.type) == StorageClass::UniformConstant) {
    if (const auto capability =
            non_uniform_indexing(module, StorageClass::UniformConstant, load.type)) {
      needs.add(*capability);
    }
  }
}

void add_access_chain_needs(const Module& module, const Instruction& chain, Needs& needs) {
  if (chain.operand_count() < 2) {
    return;
  }
  const auto storage = PointerType(module, chain.type).storage();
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

}  // namespace gliss::ir
