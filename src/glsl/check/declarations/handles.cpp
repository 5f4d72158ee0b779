#include "glsl/check/declarations/handles.h"

#include <utility>

#include "glsl/check/body_state.h"
#include "glsl/check/interface/layouts.h"
#include "glsl/check/interface/resources.h"

namespace gliss::glsl {

bool is_handle(const Context& context, TypeId type) {
  const Type& shape = context.types[type];
  return shape.has(Trait::Opaque) && !shape.has(Trait::AtomicCounter) &&
         context.language.is_enabled(Ext::ARB_bindless_texture);
}

bool allow_handle(Context& context, TypeId type, Span span) {
  if (!is_handle(context, type)) {
    return false;
  }
  report_untranslatable(context, span, "bindless texture handles");
  return true;
}

void check_handle_member(Context& context, const WrittenQualifiers& written, const Member& member) {
  const std::optional<Layout> layout =
      apply_layout(context, written, {Storage::Uniform, LayoutPlace::Variable});
  if (layout && check_image_format(context, member.type, *layout, member.span) &&
      context.types[context.types.without_arrays(member.type)].is(TypeKind::Image) &&
      layout->format == spirv::ImageFormat::Unknown && !written.has(Qualifier::WriteOnly) &&
      !context.language.is_enabled(Ext::EXT_shader_image_load_formatted)) {
    // GLSL 4.60 section 4.4.8: a load has to know how the texels are stored.
    context.error(member.span, "image-needs-format"_diag,
                  "'{}' needs a format, such as 'layout(rgba8)', or 'writeonly'",
                  context.text(member.name));
  }
}

void report_untranslatable(Context& context, Span span, std::string_view feature) {
  if (!std::exchange(context.body.is_untranslatable, true)) {
    context.error_in(Phase::Target, span, "no-form-in-vulkan"_diag, "Vulkan has no {}", feature);
  }
}

}  // namespace gliss::glsl
