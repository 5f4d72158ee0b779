#include "glsl/tree/interface.h"

namespace gliss::glsl {

bool is_arrayed_io(Stage stage, const Qualifiers& qualifiers) {
  const bool is_in = qualifiers.storage == Storage::In;
  const bool is_out = qualifiers.storage == Storage::Out;
  switch (stage) {
    case Stage::Geometry:
      return is_in;
    case Stage::TessControl:
      return (is_in || is_out) && !qualifiers.has(Qualifier::Patch);
    case Stage::TessEvaluation:
      return is_in && !qualifiers.has(Qualifier::Patch);
    case Stage::Fragment:
      return is_in && qualifiers.has(Qualifier::PerVertex);
    case Stage::Mesh:
      return is_out && !qualifiers.has(Qualifier::PerTask);
    default:
      return false;
  }
}

Name interface_name(const Shader& shader, VariableId variable) {
  const Types& types = shader.types;
  const TypeId element = types.without_arrays(shader[variable].type);
  return types.is_block(element) ? types[types[element].structure].name : shader[variable].name;
}

std::optional<ResourceKind> resource_kind(const Shader& shader, VariableId id) {
  const Variable& variable = shader[id];
  const Storage storage = variable.qualifiers.storage;
  const TypeId element = shader.types.without_arrays(variable.type);
  if ((storage != Storage::Uniform && storage != Storage::Buffer) ||
      shader.layout_of(id).flags.has_any(
          {LayoutFlag::PushConstant, LayoutFlag::ShaderRecord, LayoutFlag::DescriptorHeap})) {
    return std::nullopt;
  }
  if (shader.types.is_block(element)) {
    return storage == Storage::Buffer ? ResourceKind::StorageBuffer : ResourceKind::UniformBuffer;
  }
  switch (shader.types[element].kind) {
    case TypeKind::Image:
    case TypeKind::Tensor:
      return ResourceKind::Image;
    case TypeKind::Texture:
    case TypeKind::SubpassInput:
      return ResourceKind::Texture;
    case TypeKind::Sampler:
      return ResourceKind::Sampler;
    case TypeKind::CombinedSampler:
      return ResourceKind::CombinedSampler;
    case TypeKind::AccelerationStructure:
    case TypeKind::Spirv:
      return ResourceKind::AccelerationStructure;
    default:
      return std::nullopt;
  }
}

}  // namespace gliss::glsl
