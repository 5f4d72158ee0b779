#include "glsl/check/declarations/handles.h"

#include <utility>

#include "gliss/options.h"
#include "glsl/check/body_state.h"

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

void report_untranslatable(Context& context, Span span, std::string_view feature) {
  if (!context.options.syntax_only && !std::exchange(context.body.is_untranslatable, true)) {
    context.error(span, "Vulkan has no {}", feature);
  }
}

}  // namespace gliss::glsl
