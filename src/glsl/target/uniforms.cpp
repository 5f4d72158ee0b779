// The OpenGL passes flatten arrays of arrays of descriptors, take samplers out of structs, and put
// the uniforms that are outside any block into one. Each needs sizes that it can know.
#include <algorithm>

#include "glsl/target/rules.h"
#include "glsl/target/target.h"

namespace gliss::glsl {
namespace {

bool is_descriptor_that_vulkan_lacks(const Types& types, TypeId id) {
  const Type& type = types[id];
  const TypeId element = types.without_arrays(id);
  const bool is_nested_array = types[type.element].is(TypeKind::Array);
  if (!type.has(Trait::Opaque)) {
    return is_nested_array && types.is_block(element);
  }
  return is_nested_array || type.has(Trait::Struct) || types[element].image.dim == ImageDim::Rect;
}

bool has_unknown_length(const Types& types, TypeId type) {
  for (; types[type].is(TypeKind::Array); type = types[type].element) {
    if (types[type].length.specialized || types[type].is_unsized_array()) {
      return true;
    }
  }
  return false;
}

// Whether an array on the way to a descriptor has no constant length.
bool has_uncounted_descriptors(const Types& types, TypeId type) {
  const TypeId element = types.without_arrays(type);
  return has_unknown_length(types, type) ||
         (!types.is_block(element) &&
          std::ranges::any_of(types.members(element), [&](const Member& member) {
            return types[member.type].has(Trait::Opaque) &&
                   has_uncounted_descriptors(types, member.type);
          }));
}

// Whether the type holds numbers whose size in a block cannot be worked out.
bool has_unsized_data(const Types& types, TypeId type) {
  if (!types[type].has(Trait::Data) ||
      !types[type].traits.has_any({Trait::SpecializedLength, Trait::LongVector})) {
    return false;
  }
  const TypeId element = types.without_arrays(type);
  const Type& shape = types[element];
  if (has_unknown_length(types, type)) {
    return true;
  }
  if (shape.is(TypeKind::Vector)) {
    return shape.length.specialized || shape.length.value == 1;
  }
  return shape.is(TypeKind::Struct) &&
         std::ranges::any_of(types.members(element), [&](const Member& member) {
           return has_unsized_data(types, member.type);
         });
}

bool is_bound_uniform(const Shader& shader, VariableId id) {
  const Storage storage = shader[id].qualifiers.storage;
  return (storage == Storage::Uniform || storage == Storage::Buffer) &&
         !shader.layout_of(id).flags.has(LayoutFlag::DescriptorHeap);
}

// Whether the module will have a block for the uniforms that are outside any. Flipping Y adds one
// for the height of the framebuffer.
bool has_default_block(const TargetCheck& check) {
  const Shader& shader = check.shader;
  return std::ranges::any_of(shader.globals, [&](VariableId id) {
    const TypeId type = shader[id].type;
    if (shader.layout_of(id).builtin == spirv::BuiltIn::FragCoord) {
      return check.options.gl_conventions.flip_y;
    }
    return is_bound_uniform(shader, id) && shader.types[type].has(Trait::Data) &&
           !shader.types.is_block(shader.types.without_arrays(type));
  });
}

// VUID-StandaloneSpirv-OpEntryPoint-06674: an entry point has one block of push constants at most.
void check_push_constants(const TargetCheck& check, const Variable& block) {
  const DefaultBlockOptions& options = check.options.default_blocks;
  bool is_pushed = false;
  for (const BlockBacking& backing : options.backings) {
    if (backing.name == options.uniform_block_name) {
      is_pushed = backing.storage == BlockStorage::PushConstant;
    }
  }
  if (is_pushed && has_default_block(check)) {
    check.diagnostics.error(block.span, "second-push-constant-block"_diag,
                            "'{}' cannot be a second block of push constants",
                            options.uniform_block_name);
  }
}

}  // namespace

void check_movable_uniforms(const TargetCheck& check) {
  const Shader& shader = check.shader;
  const Types& types = shader.types;
  for (const VariableId id : shader.globals) {
    if (!is_bound_uniform(shader, id)) {
      continue;
    }
    const Variable& variable = shader[id];
    if (shader.layout_of(id).flags.has(LayoutFlag::PushConstant)) {
      check_push_constants(check, variable);
    }
    const Type& type = types[variable.type];
    const bool is_block = types.is_block(types.without_arrays(variable.type));
    const bool has_descriptors =
        is_block || (type.has(Trait::Opaque) && !type.has(Trait::AtomicCounter));
    const bool is_split = has_descriptors && (types[type.element].is(TypeKind::Array) ||
                                              (!is_block && type.has(Trait::Struct)));
    if (is_split && has_uncounted_descriptors(types, variable.type)) {
      // VUID-StandaloneSpirv-UniformConstant-04655 and Uniform-06807 allow one array at most.
      check.diagnostics.error(
          variable.span, "specialized-nested-descriptors"_diag,
          "Vulkan has no arrays of arrays of descriptors, so '{}' needs constant sizes",
          shader.names[variable.name]);
    } else if (!is_block && has_unsized_data(types, variable.type)) {
      // GL_EXT_vulkan_glsl_relaxed gathers such uniforms in a block, where later ones have offsets.
      check.diagnostics.error(
          variable.span, "specialized-uniform-size"_diag,
          "outside a block, an array needs a constant size, and a vector one of 2 or more");
    }
  }
}

bool has_descriptors_that_vulkan_lacks(const Shader& shader, bool keeps_uncalled) {
  for (const VariableId id : shader.variables.ids()) {
    const bool is_kept_parameter =
        keeps_uncalled && shader[id].qualifiers.storage == Storage::Parameter;
    if ((is_kept_parameter || is_bound_uniform(shader, id)) &&
        is_descriptor_that_vulkan_lacks(shader.types, shader[id].type)) {
      return true;
    }
  }
  return false;
}

}  // namespace gliss::glsl
