// GL_EXT_shader_framebuffer_fetch. Vulkan reads the framebuffer through input attachments, so
// `gl_LastFragData` and each `inout` output start as what a subpass input holds.
//
// Until checking ends, an `inout` output is an output with Qualifier::CopyIn.
#pragma once

#include "glsl/check/context.h"

namespace gliss::glsl {

inline constexpr Availability kFramebufferFetch =
    only(Ext::EXT_shader_framebuffer_fetch).in(Stage::Fragment);

// Declares the subpass inputs, and gives what is fetched its initialiser. Arrays have their sizes.
void finish_framebuffer_fetch(Context& context);

}  // namespace gliss::glsl
