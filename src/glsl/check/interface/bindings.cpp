#include "glsl/check/interface/bindings.h"

#include "gliss/options.h"
#include "glsl/tree/interface.h"

namespace gliss::glsl {
namespace {

// As glslc, which gives these binding 0 where it refuses any other resource without a binding. For
// OpenGL's samplers and images, GLSL 4.60 section 4.4.6 says the same.
bool has_default_binding(const Context& context, const Variable& variable) {
  const Type& element = context.types[context.types.without_arrays(variable.type)];
  return element.is(TypeKind::Tensor) || element.is(TypeKind::AccelerationStructure) ||
         context.types[variable.qualifiers.layout].flags.has(LayoutFlag::BufferReference) ||
         (element.is_image_like() && context.language.follows(Rules::OpenGLSpirv)) ||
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
      // GLSL 4.60 sections 4.4.5 and 4.4.6: plain uniforms and push constants are not bound.
      context.error(variable.span, "binding-not-descriptor"_diag, "only a descriptor can have '{}'",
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
    // As glslc: a module's resources are found by number, and 0 for each would make them collide.
    context
        .error(variable.span, "binding-missing"_diag, "'{}' needs 'layout(binding = N)'",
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
    // GLSL 4.60 section 4.4.6: each element of an array takes a unit of its own.
    context.error(variable.span, "binding-past-limit"_diag,
                  "the binding must be less than {}, the number of units", units);
  }
}

}  // namespace gliss::glsl
