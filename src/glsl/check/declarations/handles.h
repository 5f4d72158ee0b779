// GL_ARB_bindless_texture, under which samplers and images are values. Vulkan has nothing like
// that, so such a shader can be checked but not compiled.
#pragma once

#include "glsl/check/context.h"
#include "glsl/check/declarations/qualifiers.h"

namespace gliss::glsl {

// Whether a value of this type is opaque only without the extension.
bool is_handle(const Context& context, TypeId type);
// The same, for a use that needs the extension. Reports it if a module is wanted.
bool allow_handle(Context& context, TypeId type, Span span);
// An image in a struct needs a format or 'writeonly', as a uniform does.
void check_handle_member(Context& context, const WrittenQualifiers& written, const Member& member);
// Reports the first use of an OpenGL feature that Vulkan lacks, unless the source is only checked.
void report_untranslatable(Context& context, Span span, std::string_view feature);

}  // namespace gliss::glsl
