#include "glsl/check/interface/resources.h"

#include <algorithm>
#include <set>
#include <utility>

#include "gliss/options.h"
#include "glsl/check/declarations/call_graph.h"
#include "glsl/check/interface/heaps.h"
#include "glsl/check/interface/interface_state.h"
#include "glsl/check/interface/layout_table.h"

namespace gliss::glsl {
namespace {

using spirv::ImageFormat;

constexpr uint32_t kCounterBytes = 4;

uint64_t element_count(const Types& types, TypeId type) {
  uint64_t count = 1;
  for (; types[type].is(TypeKind::Array); type = types[type].element) {
    count = std::min(count * std::max(types[type].length.value, 1U), layout::kSaturatedSize >> 8);
  }
  return count;
}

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

CounterBinding& find_counter_binding(Context& context, uint32_t binding) {
  std::vector<CounterBinding>& bindings = context.interface_state.counter_bindings;
  const auto found =
      std::find_if(bindings.begin(), bindings.end(),
                   [&](const CounterBinding& each) { return each.binding == binding; });
  return found != bindings.end() ? *found : bindings.emplace_back(CounterBinding{binding});
}

void place_counter(Context& context, VariableId variable) {
  const Variable declared = context.shader[variable];
  Layout layout = context.shader.layout_of(variable);
  const int64_t binding_count = context.language.limits()[Limit::MaxAtomicCounterBindings];
  if (!layout.binding && !context.language.follows(Rules::RelaxedVulkan) &&
      !context.options.bindings.auto_bind) {
    context.error(declared.span, "an atomic counter needs 'layout(binding = N)'");
    return;
  }
  if (layout.binding.value_or(0) >= binding_count &&
      !context.language.follows(Rules::RelaxedVulkan)) {
    context.error(declared.span, "an atomic counter's binding must be less than {}", binding_count);
    return;
  }
  layout.binding = layout.binding.value_or(0);
  CounterBinding& binding = find_counter_binding(context, *layout.binding);
  layout.offset = layout.offset.value_or(binding.next_offset);
  const Claim claim = {
      .space = binding.binding,
      .first = *layout.offset,
      .end = *layout.offset + kCounterBytes * element_count(context.types, declared.type),
      .span = declared.span};
  std::vector<Claim>& claims = context.interface_state.counters;
  const auto earlier = std::find_if(claims.begin(), claims.end(),
                                    [&](const Claim& each) { return each.meets(claim); });
  if (*layout.offset % kCounterBytes != 0) {
    context.error(declared.span, "an atomic counter's offset must be a multiple of {}",
                  kCounterBytes);
  } else if (earlier != claims.end()) {
    context.error(declared.span, "this atomic counter overlaps another")
        .note(earlier->span, "declared here");
  } else if (context.types[declared.type].is_unsized_array()) {
    context.error(declared.span, "an array of atomic counters needs a size");
  }
  claims.push_back(claim);
  binding.next_offset = static_cast<uint32_t>(claim.end);
  context.shader[variable].qualifiers.layout = context.types.add_layout(layout);
}

void check_image(Context& context, const Variable& variable, const Layout& layout) {
  const Qualifiers& qualifiers = variable.qualifiers;
  const bool is_single_channel =
      layout.format == ImageFormat::R32f || layout.format == ImageFormat::R32i ||
      layout.format == ImageFormat::R32ui || layout.format == ImageFormat::R64i ||
      layout.format == ImageFormat::R64ui;
  if (layout.format == ImageFormat::Unknown) {
    const bool is_es_driver = context.language.is_es() && context.language.follows(kDriverRules);
    if ((!qualifiers.has(Qualifier::WriteOnly) || is_es_driver) &&
        !context.has(only(Ext::EXT_shader_image_load_formatted) | Ext::ARB_bindless_texture)) {
      Report& report = context.error(variable.span, "'{}' needs a format, such as 'layout(rgba8)'",
                                     context.text(variable.name));
      if (!context.language.is_es()) {
        report.note({}, "or declare it 'writeonly', or enable GL_EXT_shader_image_load_formatted");
      }
    }
  } else if (context.language.is_es() && !is_single_channel &&
             !qualifiers.flags.has_any({Qualifier::ReadOnly, Qualifier::WriteOnly})) {
    context.error(variable.span,
                  "in ESSL, an image of this format must be 'readonly' or 'writeonly'");
  }
}

// glslc gives these binding 0, where it refuses any other resource without a binding.
bool has_default_binding(const Context& context, const Variable& variable) {
  return context.types[context.types.without_arrays(variable.type)].is(TypeKind::Tensor) ||
         context.language.is_enabled(Ext::EXT_descriptor_heap);
}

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
  if (layout.binding && context.language.follows(kDriverRules) && kind >= ResourceKind::Image &&
      static_cast<int64_t>(*layout.binding + element_count(context.types, variable.type)) > units) {
    context.error(variable.span, "the binding must be less than {}, the number of units", units);
  }
}

void check_loose_uniform(Context& context, const Variable& variable) {
  const Type& type = context.types[variable.type];
  if (type.has(Trait::Data) && context.language.follows(Rules::Vulkan) &&
      !type.has(Trait::Opaque)) {
    context
        .error(variable.span, "in Vulkan, a uniform of type '{}' must be in a block",
               context.type_name(variable.type))
        .note({}, "to compile a shader that was written for OpenGL, use '--dialect=gl'");
  } else if (type.has(Trait::Struct) && type.has(Trait::Opaque) && type.has(Trait::Data) &&
             context.language.follows(Rules::Vulkan)) {
    context.error(variable.span, "in Vulkan, a uniform struct cannot mix opaque and other members");
  }
}

}  // namespace

void check_resource(Context& context, VariableId variable) {
  const Variable declared = context.shader[variable];
  const Layout layout = context.shader.layout_of(variable);
  const TypeId element = context.types.without_arrays(declared.type);
  const TypeKind kind = context.types[element].kind;
  if (!element || !check_image_format(context, declared.type, layout, declared.span) ||
      !check_heap_array(context, declared)) {
    return;
  }
  if (kind == TypeKind::AtomicCounter && layout.location) {
    context.error(declared.span, "an atomic counter cannot have a location");
    return;
  }
  if (kind == TypeKind::AtomicCounter) {
    place_counter(context, variable);
    return;
  }
  const size_t errors = context.diagnostics.error_count();
  if (layout.offset) {
    context.error(declared.span, "outside a block, only an atomic counter can have an 'offset'");
  } else if (kind != TypeKind::SubpassInput && layout.input_attachment_index) {
    context.error(declared.span, "only a subpass input can have an 'input_attachment_index'");

  } else if (kind == TypeKind::SubpassInput && !layout.input_attachment_index &&
             (element != declared.type ||
              !context.language.is_enabled(Ext::EXT_optional_input_attachment_index))) {
    context.error(declared.span, "a subpass input needs 'layout(input_attachment_index = N)'");
  } else if (kind == TypeKind::Image) {
    check_image(context, declared, layout);
  } else if (!context.types.is_block(element) && kind != TypeKind::Spirv) {
    check_loose_uniform(context, declared);
  }
  if (context.diagnostics.error_count() == errors) {
    check_binding(context, variable);
  }
}

void set_counter_offset(Context& context, uint32_t binding, uint32_t offset) {
  find_counter_binding(context, binding).next_offset = offset;
}

bool check_image_format(Context& context, TypeId type, const Layout& layout, Span span) {
  if (layout.format == ImageFormat::Unknown) {
    return true;
  }
  const LayoutRow& row = *find_format_row(layout.format);
  const Type& element = context.types[context.types.without_arrays(type)];
  const ScalarType texel =
      element.scalar == ScalarType::Float16 ? ScalarType::Float : element.scalar;
  if (!element.is(TypeKind::Image) || row.texel != texel) {
    context.error(span, "format '{}' does not suit '{}'", row.name.view(), context.type_name(type));
    return false;
  }
  return true;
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
              : std::min<uint64_t>(element_count(context.types, context.shader[id].type),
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
