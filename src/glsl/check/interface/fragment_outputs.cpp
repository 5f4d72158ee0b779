#include "glsl/check/interface/fragment_outputs.h"

#include <algorithm>

#include "glsl/check/interface/tile_images.h"

namespace gliss::glsl {
namespace {

void check_yuv_output(Context& context) {
  const Shader& shader = context.shader;
  const auto yuv = std::find_if(shader.globals.begin(), shader.globals.end(), [&](VariableId id) {
    return shader.layout_of(id).flags.has(LayoutFlag::Yuv);
  });
  const auto is_other_output = [&](VariableId id) {
    return id != *yuv && shader[id].qualifiers.storage == Storage::Out;
  };
  if (yuv != shader.globals.end() &&
      std::any_of(shader.globals.begin(), shader.globals.end(), is_other_output)) {
    // GL_EXT_YUV_target: such a shader draws to one external image and nothing else.
    context.error(shader[*yuv].span, "yuv-with-other-output"_diag,
                  "a shader with a 'yuv' output can have no other output");
  }
}

void check_colors(Context& context) {
  const Variable* first_written = nullptr;
  const Variable* without_location = nullptr;
  size_t declared = 0;
  uint64_t builtin_locations = 0;
  for (const VariableId id : context.shader.globals) {
    const Variable& variable = context.shader[id];
    if (variable.is_builtin && context.shader.layout_of(id).location) {
      builtin_locations = std::max(builtin_locations, context.types.element_count(variable.type));
    }
  }
  for (const VariableId id : context.shader.globals) {
    const Variable& variable = context.shader[id];
    const Layout& layout = context.shader.layout_of(id);
    if (variable.qualifiers.storage != Storage::Out || layout.builtin ||
        context.text(variable.name).starts_with("gl_Secondary")) {
      continue;
    }
    if (!variable.is_builtin) {
      ++declared;
      without_location = layout.location ? without_location : &variable;
    }
    // A driver drops what is not written, but SPIR-V would have both at location 0.
    if (!variable.uses.has(Use::Written) && context.language.follows(kDriverRules)) {
      continue;
    }
    // As glslc, an output that is never named may lie beside them, past their locations.
    if (!variable.is_builtin && !variable.uses.has(Use::Named) &&
        layout.location >= builtin_locations) {
      continue;
    }
    if (first_written != nullptr && (variable.is_builtin || first_written->is_builtin)) {
      // GLSL 4.60 section 7.1.7: `gl_FragColor`, `gl_FragData` and declared outputs are three ways
      // to write the same attachments.
      context.error(variable.first_use.begin ? variable.first_use : variable.span,
                    "fragment-outputs-mixed"_diag, "a shader cannot {} both '{}' and '{}'",
                    context.language.follows(kDriverRules) ? "write" : "have",
                    context.text(first_written->name), context.text(variable.name));
      return;
    }
    first_written = &variable;
  }
  if (context.language.is_es() && context.language.follows(kDriverRules) && declared > 1 &&
      without_location != nullptr && !context.language.is_enabled(Ext::EXT_blend_func_extended)) {
    // ESSL 3.20 section 4.4.2: OpenGL ES has no call that binds an output by name.
    context.error(without_location->span, "fragment-output-needs-location"_diag,
                  "with several fragment outputs, each needs 'layout(location = N)'");
  }
}

}  // namespace

void check_fragment_outputs(Context& context) {
  check_colors(context);
  check_tile_images(context);
  check_yuv_output(context);
}

}  // namespace gliss::glsl
