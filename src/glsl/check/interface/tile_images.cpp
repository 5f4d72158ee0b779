#include "glsl/check/interface/tile_images.h"

#include <algorithm>

namespace gliss::glsl {
namespace {

bool share_location(Context& context, VariableId first, VariableId second) {
  const auto reaches = [&](VariableId from, VariableId to) {
    const Layout::Number start = context.shader.layout_of(from).location;
    const Layout::Number wanted = context.shader.layout_of(to).location;
    const Type& type = context.types[context.shader[from].type];
    const uint32_t count = type.is(TypeKind::Array) ? std::max(type.length.value, 1U) : 1;
    return start && wanted && *wanted >= *start && *wanted - *start < count;
  };
  return reaches(first, second) || reaches(second, first);
}

void check_against_outputs(Context& context, VariableId image) {
  const Variable& attachment = context.shader[image];
  const ScalarType texel = context.types[attachment.type].scalar;
  for (const VariableId id : context.shader.globals) {
    const Variable& output = context.shader[id];
    const ScalarType color = context.types[output.type].scalar;
    const bool is_compatible =
        is_float(texel) == is_float(color) && is_signed_integer(texel) == is_signed_integer(color);
    if (output.qualifiers.storage == Storage::Out && !is_compatible &&
        share_location(context, image, id)) {
      const bool is_later = id.index > image.index;
      // GL_EXT_shader_tile_image: both name one attachment, so their numbers are of one kind.
      context
          .error(is_later ? output.span : attachment.span, "tile-image-type-mismatch"_diag,
                 "'{}' cannot read an output of type '{}' at its location",
                 context.type_name(attachment.type), context.type_name(output.type))
          .note(is_later ? attachment.span : output.span, "the other is declared here");
    }
  }
}

}  // namespace

void check_tile_images(Context& context) {
  if (context.language.behavior(Ext::EXT_shader_tile_image) != ExtensionBehavior::Enable) {
    return;
  }
  for (const VariableId id : context.shader.globals) {
    const Variable& variable = context.shader[id];
    if (context.types[context.types.without_arrays(variable.type)].is(TypeKind::SubpassInput)) {
      // GL_EXT_shader_tile_image: a shader reads its attachments in one way or the other.
      context.error(variable.span, "tile-image-with-subpass-input"_diag,
                    "a subpass input cannot be used with GL_EXT_shader_tile_image");
    } else if (variable.qualifiers.storage == Storage::TileImage) {
      check_against_outputs(context, id);
    }
  }
}

}  // namespace gliss::glsl
