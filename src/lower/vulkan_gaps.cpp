#include "lower/vulkan_gaps.h"

#include <algorithm>

#include "glsl/tree/usage.h"

namespace gliss::lower {
namespace {

using glsl::Storage;
using glsl::Trait;

constexpr Flags<Storage> kPayloads = {
    Storage::TaskPayload,          Storage::RayPayload,           Storage::RayPayloadIn,
    Storage::HitAttribute,         Storage::CallableData,         Storage::CallableDataIn,
    Storage::HitObjectAttributeNV, Storage::HitObjectAttributeEXT};

template <typename Test>
bool holds_image(const glsl::Types& types, glsl::TypeId type, const Test& test) {
  if (!types[type].has(Trait::Opaque)) {
    return false;
  }
  const glsl::TypeId element = types.without_arrays(type);
  return (types[element].is_image_like() && test(types[element])) ||
         std::ranges::any_of(types.members(element), [&](const glsl::Member& member) {
           return holds_image(types, member.type, test);
         });
}

bool is_half(const glsl::Type& image) { return image.scalar == ScalarType::Float16; }
bool is_rectangle(const glsl::Type& image) { return image.image.dim == glsl::ImageDim::Rect; }

// The rest of a sentence that starts with "Vulkan", or nothing.
std::string_view gap_of(const glsl::Shader& shader, glsl::VariableId id) {
  const glsl::Variable& variable = shader[id];
  const glsl::Type& type = shader.types[variable.type];
  const glsl::Layout& layout = shader.types[variable.qualifiers.layout];
  const Storage storage = variable.qualifiers.storage;
  const Stage stage = shader.language.stage();
  if (type.has(Trait::AtomicCounter) && type.has(Trait::Struct)) {
    return "has no atomic counters in structs";
  }
  if (holds_image(shader.types, variable.type, is_half)) {
    return "has no images of 16-bit floats; GL_AMD_gpu_shader_half_float_fetch needs an OpenGL "
           "target";
  }
  if ((is_heap(storage) || layout.flags.has(glsl::LayoutFlag::DescriptorHeap)) &&
      holds_image(shader.types, variable.type, is_rectangle)) {
    return "has no rectangle textures in a heap";
  }
  if (kPayloads.has(storage) && type.has(Trait::LongVector)) {
    return "has no long vectors in a payload, a hit attribute or callable data";
  }
  if (storage == Storage::RayPayload && stage == Stage::AnyHit &&
      glsl::live_variables(shader)[id.index]) {
    return "lets an any-hit shader use only an incoming payload; declare it 'rayPayloadInEXT'";
  }
  if (layout.builtin == spirv::BuiltIn::Layer && stage == Stage::TessControl &&
      variable.first_use.begin) {
    return "has no 'gl_Layer' in a tessellation control shader";
  }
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

bool is_descriptor_that_vulkan_lacks(const glsl::Types& types, glsl::TypeId id) {
  const glsl::Type& type = types[id];
  const glsl::TypeId element = types.without_arrays(id);
  const bool is_nested_array = types[type.element].is(glsl::TypeKind::Array);
  if (!type.has(Trait::Opaque)) {
    return is_nested_array && types.is_block(element);
  }
  return is_nested_array || type.has(Trait::Struct) ||
         types[element].image.dim == glsl::ImageDim::Rect;
}

}  // namespace

bool has_descriptors_that_vulkan_lacks(const glsl::Shader& shader, bool keeps_uncalled) {
  for (const glsl::VariableId id : shader.variables.ids()) {
    const Storage storage = shader[id].qualifiers.storage;
    const bool counts = storage == Storage::Uniform || storage == Storage::Buffer ||
                        (storage == Storage::Parameter && keeps_uncalled);
    if (counts && is_descriptor_that_vulkan_lacks(shader.types, shader[id].type) &&
        !shader.layout_of(id).flags.has(glsl::LayoutFlag::DescriptorHeap)) {
      return true;
    }
  }
  return false;
}

void refuse_what_vulkan_lacks(const glsl::Shader& shader, Diagnostics& diagnostics) {
  for (const glsl::VariableId id : shader.variables.ids()) {
    if (const std::string_view gap = gap_of(shader, id); !gap.empty()) {
      diagnostics.error(shader[id].is_builtin ? shader[id].first_use : shader[id].span, "Vulkan {}",
                        gap);
    }
  }
  if (diagnostics.has_errors()) {
    throw CompilationAbandoned{};
  }
}

}  // namespace gliss::lower
