#include "glsl/check/interface/bindings.h"

#include <algorithm>
#include <set>
#include <utility>

#include "gliss/options.h"
#include "glsl/tree/usage.h"

namespace gliss::glsl {
namespace {

std::optional<ResourceKind> resource_kind(const Context& context, VariableId id) {
  const Variable& variable = context.shader[id];
  const Storage storage = variable.qualifiers.storage;
  const TypeId element = context.types.without_arrays(variable.type);
  if ((storage != Storage::Uniform && storage != Storage::Buffer) ||
      context.shader.layout_of(id).flags.has_any(
          {LayoutFlag::PushConstant, LayoutFlag::ShaderRecord, LayoutFlag::DescriptorHeap})) {
    return std::nullopt;
  }
  if (context.types.is_block(element)) {
    return storage == Storage::Buffer ? ResourceKind::StorageBuffer : ResourceKind::UniformBuffer;
  }
  switch (context.types[element].kind) {
    case TypeKind::Image:
    case TypeKind::Tensor:
      return ResourceKind::Image;
    case TypeKind::Texture:
    case TypeKind::SubpassInput:
      return ResourceKind::Texture;
    case TypeKind::Sampler:
      return context.options.bindings.auto_combined_image_sampler
                 ? std::nullopt
                 : std::optional(ResourceKind::Sampler);
    case TypeKind::CombinedSampler:
      return ResourceKind::CombinedSampler;
    case TypeKind::AccelerationStructure:
    case TypeKind::Spirv:
      return ResourceKind::AccelerationStructure;
    default:
      return std::nullopt;
  }
}

// glslc gives these binding 0, where it refuses any other resource without a binding.
bool has_default_binding(const Context& context, const Variable& variable) {
  return context.types[context.types.without_arrays(variable.type)].is(TypeKind::Tensor) ||
         context.language.is_enabled(Ext::EXT_descriptor_heap);
}

}  // namespace

void check_binding(Context& context, VariableId id) {
  const Variable& variable = context.shader[id];
  const Layout& layout = context.shader.layout_of(id);
  const std::optional<ResourceKind> kind = resource_kind(context, id);
  if (!kind) {
    if ((layout.binding || layout.set) && !context.types[variable.type].has(Trait::Opaque)) {
      context.error(variable.span, "only a descriptor can have '{}'",
                    layout.binding ? "binding" : "set");
    }
    return;
  }
  if (!layout.binding && !context.options.bindings.auto_bind &&
      has_default_binding(context, variable)) {
    Layout bound = layout;
    bound.binding = 0;
    context.shader[id].qualifiers.layout = context.types.add_layout(bound);
    return;
  }
  if (!layout.binding && !context.options.bindings.auto_bind && layout.decorations.empty() &&
      context.language.follows({Rules::Vulkan, Rules::OpenGLSpirv})) {
    context
        .error(variable.span, "'{}' needs 'layout(binding = N)'",
               variable.name ? std::string(context.text(variable.name))
                             : context.type_name(variable.type))
        .note({}, "or let '-fauto-bind-uniforms' choose one");
  }
  const int64_t units =
      context.language.limits()[kind == ResourceKind::Image ? Limit::MaxImageUnits
                                                            : Limit::MaxCombinedTextureImageUnits];
  const bool is_buffer = kind == ResourceKind::UniformBuffer || kind == ResourceKind::StorageBuffer;
  if (layout.binding && context.language.follows(kDriverRules) && !is_buffer &&
      static_cast<int64_t>(*layout.binding + context.types.element_count(variable.type)) > units) {
    context.error(variable.span, "the binding must be less than {}, the number of units", units);
  }
}

void assign_bindings(Context& context) {
  const BindingOptions& options = context.options.bindings;
  if (!options.auto_bind && options.bases.empty() && options.default_set == 0) {
    return;
  }
  const std::vector<bool> is_live = live_variables(context.shader);
  std::set<std::pair<uint32_t, uint64_t>> taken;
  // Written bindings first, then resources that are used, then the others.
  for (int round = 0; round < 3; ++round) {
    for (const VariableId id : context.shader.globals) {
      const std::optional<ResourceKind> kind = resource_kind(context, id);
      Layout layout = context.shader.layout_of(id);
      if (!kind || layout.binding.has_value() != (round == 0) ||
          (round > 0 && (!options.auto_bind || is_live[id.index] != (round == 1)))) {
        continue;
      }
      // In OpenGL each element of an array has a binding of its own.
      const uint64_t count =
          context.language.target().is_vulkan()
              ? 1
              : std::min<uint64_t>(context.types.element_count(context.shader[id].type),
                                   UINT16_MAX);
      const uint32_t set = layout.set.value_or(options.default_set);
      uint64_t binding =
          uint64_t{options.base(*kind, context.stage(), set)} + layout.binding.value_or(0);
      for (auto next = taken.lower_bound({set, binding});
           round > 0 && next != taken.end() && *next < std::pair(set, binding + count); ++next) {
        binding = next->second + 1;
      }
      for (uint64_t slot = binding; slot < binding + count; ++slot) {
        taken.emplace(set, slot);
      }
      layout.set = set != 0 ? set : layout.set;
      layout.binding = static_cast<uint32_t>(binding);
      context.shader[id].qualifiers.layout = context.types.add_layout(layout);
    }
  }
}

}  // namespace gliss::glsl
