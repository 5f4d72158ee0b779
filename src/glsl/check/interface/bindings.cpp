#include "glsl/check/interface/bindings.h"

#include "gliss/options.h"
#include "glsl/tree/interface.h"

namespace gliss::glsl {
namespace {

// glslc gives these binding 0, where it refuses any other resource without a binding.
bool has_default_binding(const Context& context, const Variable& variable) {
  return context.types[context.types.without_arrays(variable.type)].is(TypeKind::Tensor) ||
         context.language.is_enabled(Ext::EXT_descriptor_heap);
}

}  // namespace

void check_binding(Context& context, VariableId id) {
  const Variable& variable = context.shader[id];
  const Layout& layout = context.shader.layout_of(id);
  const std::optional<ResourceKind> kind = resource_kind(context.shader, id);
  // Under this option the module has no separate samplers.
  const bool is_dropped =
      kind == ResourceKind::Sampler && context.options.bindings.auto_combined_image_sampler;
  if (!kind || is_dropped) {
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

}  // namespace gliss::glsl
