#include "lower/vulkan_gaps.h"

#include <algorithm>

namespace gliss::lower {
namespace {

using glsl::Storage;
using glsl::Trait;

// The rest of a sentence that starts with "Vulkan", or nothing.
std::string_view gap_of(const glsl::Shader& shader, const glsl::Variable& variable) {
  const glsl::Type& type = shader.types[variable.type];

  if (type.has(Trait::AtomicCounter) && type.has(Trait::Struct)) {
    return "has no atomic counters in structs";
  }

  const glsl::Type& element = shader.types[shader.types.without_arrays(variable.type)];
  if (element.is_image_like() && element.scalar == ScalarType::Float16) {
    return "has no images of 16-bit floats; GL_AMD_gpu_shader_half_float_fetch needs an OpenGL "
           "target";
  }

  const glsl::Layout& layout = shader.types[variable.qualifiers.layout];
  if (layout.flags.has(glsl::LayoutFlag::ShaderRecord) &&
      shader.types[shader.types.members(variable.type).back().type].is_unsized_array()) {
    return "has no run-time arrays in a shader record; give the last member a size";
  }
  if (layout.binding && type.has(Trait::Struct) && type.has(Trait::Opaque) &&
      shader.language.dialect() == Dialect::Native) {
    return "binds each member of this struct by itself, so the struct cannot have a 'binding'";
  }
  return {};
}

}  // namespace

bool has_descriptors_that_vulkan_lacks(const glsl::Shader& shader) {
  const glsl::Types& types = shader.types;
  return std::ranges::any_of(shader.globals, [&](glsl::VariableId id) {
    const Storage storage = shader[id].qualifiers.storage;
    const glsl::Type& type = types[shader[id].type];
    const glsl::TypeId element = types.without_arrays(shader[id].type);
    const bool is_opaque = type.has(Trait::Opaque);
    if ((storage != Storage::Uniform && storage != Storage::Buffer) ||
        (!is_opaque && !types.is_block(element)) ||
        shader.layout_of(id).flags.has(glsl::LayoutFlag::DescriptorHeap)) {
      return false;
    }
    return types[type.element].is(glsl::TypeKind::Array) ||
           (is_opaque &&
            (type.has(Trait::Struct) || types[element].image.dim == glsl::ImageDim::Rect));
  });
}

void refuse_what_vulkan_lacks(const glsl::Shader& shader, Diagnostics& diagnostics) {
  for (const glsl::VariableId id : shader.variables.ids()) {
    if (const std::string_view gap = gap_of(shader, shader[id]); !gap.empty()) {
      diagnostics.error(shader[id].span, "Vulkan {}", gap);
    }
  }
  if (diagnostics.has_errors()) {
    throw CompilationAbandoned{};
  }
}

}  // namespace gliss::lower
